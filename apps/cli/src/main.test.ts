// These start the built command, since signals and the lock between processes cannot be seen from inside one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { offlineEnv, terraformPath, testWith } from "../../../tooling/testing/tools.mjs";
import { project } from "./testing/project.ts";

const PLANWALK = fileURLToPath(new URL("../bin/planwalk.js", import.meta.url));
const APPLY = ["apply", "-auto-approve", "-no-color"];
const GATED = {
  "main.tf": `
    resource "terraform_data" "early" {}
    resource "terraform_data" "gate" {
      depends_on = [terraform_data.early]
      provisioner "local-exec" { command = "touch reached; while [ -e reached ]; do sleep 0.05; done" }
    }
    resource "terraform_data" "late" { depends_on = [terraform_data.gate] }`,
};

function start(program: string, args: readonly string[], cwd: string) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...offlineEnv },
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(() => void child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  return { child, output: () => output, ended: once(child, "close").then(([exit]) => ({ exit, output })) };
}

const until = (check: () => unknown) => vi.waitFor(check, { timeout: 50_000, interval: 20 });
const gateReached = (dir: string) => until(() => fs.statSync(join(dir, "reached")));
const openGate = (dir: string) => fs.rmSync(join(dir, "reached"));

test("Ctrl-C starts no new work, stores the state and releases the lock", async () => {
  const { dir, planwalk } = project(GATED);
  const { child, output, ended } = start(PLANWALK, APPLY, dir);
  await gateReached(dir);
  child.kill("SIGINT");
  await until(() => expect(output()).toContain("Interrupted"));
  openGate(dir);
  expect((await ended).exit).toBe(1);
  expect((await planwalk("state list")).stdout).toBe("terraform_data.early\nterraform_data.gate\n");
  expect((await planwalk("plan")).exit).toBe(0);
});

test("an apply finishes although no one reads its output", async () => {
  const { dir, read } = project(GATED);
  const { child, ended } = start(PLANWALK, APPLY, dir);
  await gateReached(dir);
  child.stdout.destroy();
  openGate(dir);
  expect((await ended).exit).toBe(0);
  expect(read("terraform.tfstate")).toContain('"late"');
});

testWith(["terraform"], "Planwalk and Terraform honour each other's lock, also after a snapshot", async () => {
  for (const [holder, other] of [
    [PLANWALK, terraformPath],
    [terraformPath, PLANWALK],
  ]) {
    const { dir, read } = project(GATED);
    const { ended } = start(holder, APPLY, dir);
    await gateReached(dir);
    await until(() => expect(read("terraform.tfstate")).toContain('"early"'));
    expect(await start(other, ["plan"], dir).ended).toMatchObject({ exit: 1, output: expect.stringMatching(/lock/) });
    openGate(dir);
    expect((await ended).exit).toBe(0);
    expect((await start(other, ["plan", "-detailed-exitcode"], dir).ended).exit).toBe(0);
  }
});

testWith(["terraform"], "a Terraform that waits for the lock never stores its work in a replaced file", async () => {
  const { dir, read } = project(GATED);
  const ours = start(PLANWALK, APPLY, dir);
  await gateReached(dir);
  const theirs = start(terraformPath, [...APPLY, "-lock-timeout=50s", "-replace=terraform_data.late"], dir);
  await until(() => expect(theirs.output()).toContain("state lock"));
  openGate(dir);
  expect((await ours.ended).exit).toBe(0);
  const { exit, output } = await theirs.ended;
  expect([exit, output.includes("Creating")]).toEqual([1, false]);
  expect(read("terraform.tfstate")).toContain('"late"');
});
