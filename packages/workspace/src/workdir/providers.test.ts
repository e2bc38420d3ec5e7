import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { pluginDir, testWith } from "../../../../tooling/testing/tools.mjs";
import { openWorkspace } from "../index.ts";
import { must, onDisk, write } from "../testing/projects.ts";

function executableOf(type: string): string {
  const paths = readdirSync(pluginDir, { recursive: true, encoding: "utf8" });
  return join(pluginDir, paths.find((path) => path.includes(`/terraform-provider-${type}`)) ?? "missing");
}

testWith(["provider:null", "provider:time"], "a script's schema is that of the program it starts today", async () => {
  const { dir } = await onDisk({ "main.tf": 'provider "null" {}' });
  write(dir, {
    "dev/terraform-provider-null": '#!/bin/sh\nread -r program < program; exec "$program"',
    "cli.tfrc": `provider_installation {\ndev_overrides { "hashicorp/null" = "${dir}/dev" }\n}`,
  });
  chmodSync(join(dir, "dev/terraform-provider-null"), 0o755);
  const env = { TF_CLI_CONFIG_FILE: join(dir, "cli.tfrc"), XDG_CACHE_HOME: join(dir, "cache") };
  const workspace = await openWorkspace({ dir, env });
  for (const [type, resource] of Object.entries({ null: "null_resource", time: "time_sleep" })) {
    writeFileSync(join(dir, "program"), `${executableOf(type)}\n`);
    const [schema] = must(await workspace.providerSchemas()).values();
    expect([...(schema?.managed.keys() ?? [])]).toContain(resource);
  }
});
