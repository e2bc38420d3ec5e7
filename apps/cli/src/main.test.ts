import { expect, test } from "vitest";
import { terraformPath, testWith } from "../../../tooling/testing/tools.mjs";
import { APPLY, GATED, gateReached, openGate, PLANWALK, start, until } from "./testing/process.ts";
import { project } from "./testing/project.ts";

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
