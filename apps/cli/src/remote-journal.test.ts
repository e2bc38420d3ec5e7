import { createHash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startStateServer } from "../../../tooling/testing/state-server.mjs";
import { APPLY, GATED, gateReached, openGate, PLANWALK, start } from "./testing/process.ts";
import { project } from "./testing/project.ts";

const RELEASED = new URL("../../../tooling/release/formats/fixtures/0.1.0/journal/", import.meta.url);

async function onServer(files: Record<string, string>) {
  const server = await startStateServer();
  onTestFinished(server.stop);
  const folder = project({ ...files, "backend.tf": 'terraform {\nbackend "http" {}\n}' });
  async function init(path: string): Promise<void> {
    fs.rmSync(join(folder.dir, ".terraform"), { recursive: true, force: true });
    const flags = Object.entries(server.settingsFor(path)).map(([name, value]) => `-backend-config=${name}=${value}`);
    expect(await folder.planwalk(`init ${flags.join(" ")}`)).toMatchObject({ exit: 0 });
  }
  return { ...folder, server, init };
}

test("a journal outlasts the data folder, and belongs to the whole address", async () => {
  const { dir, planwalk, server, init } = await onServer(GATED);
  await init("/app?env=one");
  // Only the first snapshot arrives, however long the kill takes.
  server.refuses = (method: string) => (method === "POST" && server.states.size > 0 ? 403 : 0);
  const { child } = start(PLANWALK, APPLY, dir);
  await gateReached(dir);
  child.kill("SIGKILL");
  await once(child, "exit");
  openGate(dir);
  server.locks.clear();
  server.refuses = () => 0;
  const journals = fs.readdirSync(dir).filter((name) => name.endsWith(".journal"));
  expect(journals.map((name) => fs.statSync(join(dir, name)).mode & 0o777)).toEqual([0o600]);

  await init("/app?env=two");
  expect((await planwalk("plan")).stderr).toContain("A journal belongs to another address");
  expect(server.states.get("/app")).not.toContain('"early"');
  await init("/app?env=one");
  expect((await planwalk("plan")).stderr).toContain("The state was recovered");
  expect(server.states.get("/app")).toContain('"early"');
});

test("a journal that release 0.1 left in the data folder is recovered", async () => {
  const released = (name: string) => fs.readFileSync(new URL(name, RELEASED), "utf8");
  const { dir, planwalk, server, init } = await onServer({ "main.tf": released("main.tf") });
  server.states.set("/app", released("terraform.tfstate"));
  await init("/app");
  const digest = createHash("sha256").update(server.settingsFor("/app").address).digest("hex");
  const journals = join(dir, ".terraform/journals");
  fs.mkdirSync(journals);
  fs.writeFileSync(join(journals, `${digest.slice(0, 16)}.journal`), released("terraform.tfstate.journal"));
  expect((await planwalk("plan")).stderr).toContain("The state was recovered");
  expect([server.states.get("/app").includes('"halted"'), fs.readdirSync(journals)]).toEqual([true, []]);
});
