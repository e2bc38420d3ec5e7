import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { inScratchDir, planwalk, run } from "../conformance/lib/cli.mjs";

const page = readFileSync(new URL("../../docs/ci.md", import.meta.url), "utf8");
const workflow = parse(/^```yaml\n(.*?)^```$/ms.exec(page)[1]);

/** Runs a job as GitHub would, on a fresh checkout. `root` holds what outlasts it: the state, the artifact and the comments. */
async function runJob(name, root, main) {
  const cwd = mkdtempSync(join(root, "job-"));
  const output = join(cwd, "github-output");
  const actions = {
    "actions/checkout": () => writeFileSync(join(cwd, "main.tf"), main),
    "actions/setup-node": () => {},
    "actions/upload-artifact": ({ name, path }) => copyFileSync(join(cwd, path), join(root, name, path)),
    "actions/download-artifact": ({ name }) => copyFileSync(join(root, name, "plan.enc"), join(cwd, "plan.enc")),
  };
  for (const step of workflow.jobs[name].steps) {
    const wanted = step.if?.replace("steps.apply.outputs.", "");
    if (wanted && !(existsSync(output) && readFileSync(output, "utf8").includes(`${wanted}=`))) continue;
    if (step.uses) {
      actions[step.uses.replace(/@.*/, "")](step.with);
      continue;
    }
    const env = { ...workflow.env, ...step.env, GITHUB_OUTPUT: output, PATH: `${root}/bin:${process.env.PATH}` };
    if ((await run(["bash"], ["-e", "-c", step.run], { cwd, env })).exit !== 0) return step.name;
  }
  return "passed";
}

test(
  "the workflow goes on through rounds that only create, and asks again before one that destroys",
  () =>
    inScratchDir(async (root) => {
      for (const folder of ["bin", "plan"]) mkdirSync(join(root, folder));
      const programs = { npm: "", gh: `cat "$5" > '${root}/comment'`, planwalk: `exec '${planwalk.join("' '")}' "$@"` };
      for (const [name, script] of Object.entries(programs))
        writeFileSync(join(root, "bin", name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
      const read = (path) => readFileSync(join(root, path), "utf8");
      const servers = () => JSON.parse(read("state")).resources.find(({ name }) => name === "server").instances;
      const zones = () => servers().map(({ index_key }) => index_key);
      const config = (list) => `
        terraform {
          backend "local" { path = "${root}/state" }
        }
        resource "terraform_data" "zones" { input = ${JSON.stringify(list)} }
        resource "terraform_data" "server" {
          for_each = toset(terraform_data.zones.output)
          input    = sensitive("hunter2")
        }`;

      expect(await runJob("plan", root, config(["a", "b"]))).toBe("passed");
      expect(read("comment")).toContain("needs terraform_data.zones.output");
      expect(await runJob("apply", root, config(["a", "b"]))).toBe("passed");
      expect(zones()).toEqual(["a", "b"]);

      expect(await runJob("plan", root, config(["a"]))).toBe("passed");
      expect(await runJob("apply", root, config(["a"]))).toBe("Ask for a new approval");
      expect(zones()).toEqual(["a", "b"]);
      expect(read("comment")).toContain('- terraform_data.server["b"]');
      expect(read("comment") + read("plan/plan.enc")).not.toContain("hunter2");
      expect(await runJob("apply", root, config(["a"]))).toBe("passed");
      expect(zones()).toEqual(["a"]);
      expect(await runJob("apply", root, config(["a"]))).toBe("Apply");
    }),
  120_000,
);
