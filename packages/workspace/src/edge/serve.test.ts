import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect, promisify } from "node:util";
import { expect, test } from "vitest";
import { offlineEnv, terraformPath, testWith, tofuPath } from "../../../../tooling/testing/tools.mjs";
import { readPlan, readState, Sensitive, serveProvider, UNKNOWN } from "../index.ts";
import { must, onDisk } from "../testing/projects.ts";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const script = pathOf("../testing/served-provider.mjs");
const platform = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
const executable = `plugins/example.com/acme/notes/1.0.0/${platform}/terraform-provider-notes`;

const MAIN = `
  terraform {
    required_providers { notes = { source = "example.com/acme/notes" } }
  }
  provider "notes" { prefix = "p" }
  variable "name" { default = "a" }
  variable "text" { default = "hi" }
  data "notes_author" "me" {}
  resource "notes_note" "n" {
    name   = var.name
    text   = var.text
    key    = "hunter2"
    extra  = { open = [1], hidden = sensitive("hunter2") }
    labels = { type = "string", value = "kept" }
    rule { port = 9007199254740993 }
  }
  output "said" { value = provider::notes::shout(data.notes_author.me.name) }
  output "id" { value = notes_note.n.id }
  output "key" {
    value     = notes_note.n.key
    sensitive = true
  }`;

const TOOLS = [
  ["terraform", ["terraform"], terraformPath],
  ["tofu", ["tofu"], tofuPath],
  ["planwalk", [], pathOf("../../../../apps/cli/bin/planwalk.js")],
];

for (const [name, needs, command] of TOOLS) {
  testWith(
    needs,
    `${name} uses a served provider, and what it writes can be read`,
    async () => {
      const { dir } = await onDisk({
        "main.tf": MAIN,
        [executable]: `#!/bin/sh\nexec "${process.execPath}" "${script}"\n`,
      });
      fs.chmodSync(join(dir, executable), 0o755);
      const env = { ...process.env, ...offlineEnv, XDG_CACHE_HOME: dir, TF_CLI_ARGS: "-no-color" };
      const run = async (line) => (await promisify(execFile)(command, line.split(" "), { cwd: dir, env })).stdout;
      const planned = async (flags = "") => {
        await run(`plan -out=saved${flags}`);
        return must(readPlan(await run("show -json saved")));
      };
      const stored = () => must(readState(fs.readFileSync(join(dir, "terraform.tfstate"), "utf8")));
      const key = new Sensitive("hunter2");
      const values = {
        key,
        extra: { open: [1], hidden: key },
        labels: { type: "string", value: "kept" },
        rule: [{ port: { text: "9007199254740993" } }],
      };

      await run("init -plugin-dir=plugins");
      const first = await planned();
      expect(first.change("notes_note.n")).toMatchObject({
        action: "create",
        before: null,
        after: { ...values, id: UNKNOWN },
      });
      expect(first.outputs).toEqual({ said: "me!", id: UNKNOWN, key });
      await run("apply saved");
      for (const state of [stored(), must(readState(await run("show -json")))]) {
        expect(state.instances().map(({ address }) => address)).toEqual(["data.notes_author.me", "notes_note.n"]);
        expect(state.instance("notes_note.n")).toMatchObject({ tainted: false, values: { ...values, id: "p-a" } });
        expect(state.outputs).toEqual({ said: "me!", id: "p-a", key });
        expect(inspect([state, state.instances(), first.changes()], { depth: null })).not.toContain("hunter2");
      }

      await expect(run("apply -auto-approve -var=text=fail")).rejects.toThrow("the disk is füll");
      expect(stored().instance("notes_note.n").values.text).toBe("hi");
      fs.writeFileSync(join(dir, "a.note"), "drifted");
      expect((await planned(" -var=name=b")).changes("notes_note.n")).toMatchObject([
        { action: "delete-then-create", replacePaths: ["name"], before: { text: "drifted" } },
      ]);
      await run("state rm notes_note.n");
      await run("import notes_note.n a");
      expect(stored().instance("notes_note.n").values).toMatchObject({ id: "found-a", text: "drifted" });
      await run("destroy -auto-approve");
      expect([stored().instances(), fs.existsSync(join(dir, "a.note"))]).toEqual([[], false]);
    },
    120_000,
  );
}

test("started by hand it says what it is, and a wrong argument is named", async () => {
  await expect(promisify(execFile)(process.execPath, [script])).rejects.toThrow("This program is a provider.");
  await expect(serveProvider({})).rejects.toThrow("serveProvider(): provider must be");
});
