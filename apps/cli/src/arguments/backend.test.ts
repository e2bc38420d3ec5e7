import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startStateServer } from "../../../../tooling/testing/state-server.mjs";
import { project } from "../testing/project.ts";

test("init asks before it copies a state, and force-unlock before it frees a lock", async () => {
  const server = await startStateServer();
  onTestFinished(server.stop);
  const { dir, planwalk } = project({ "main.tf": 'resource "terraform_data" "app" {}' });
  await planwalk("apply -auto-approve");
  writeFileSync(join(dir, "backend.tf"), 'terraform {\n  backend "http" {}\n}');
  const flags = Object.entries(server.settingsFor("/app")).map(([name, value]) => `-backend-config=${name}=${value}`);
  const init = async (more: string, input = "") => (await planwalk(`init ${flags.join(" ")} ${more}`, { input })).exit;

  expect([await init(""), await init("", "y\n"), await init("-input=false", "yes\n")]).toEqual([1, 1, 1]);
  expect(await init("-reconfigure -migrate-state", "yes\n")).toBe(1);
  expect([await init("", "no\n"), server.states.size]).toEqual([0, 0]);
  expect([await init("-reconfigure", "yes\n"), server.states.size]).toEqual([0, 1]);

  server.locks.set("/app", '{"ID": "theirs"}');
  expect((await planwalk("force-unlock theirs", { input: "no\n" })).exit).toBe(1);
  expect((await planwalk("force-unlock -force other")).stderr).toContain("ID theirs");
  expect([(await planwalk("force-unlock theirs", { input: "yes\n" })).exit, server.locks.size]).toEqual([0, 0]);
});
