// These end the built command, or its provider, in the middle of an apply.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startMoto } from "../../../tooling/testing/moto.mjs";
import { startPostgres } from "../../../tooling/testing/postgres.mjs";
import { startStateServer } from "../../../tooling/testing/state-server.mjs";
import { pluginDir, testWith } from "../../../tooling/testing/tools.mjs";
import { APPLY, GATED, gateReached, openGate, PLANWALK, start, until } from "./testing/process.ts";
import { project } from "./testing/project.ts";

const BEGUN = "terraform_data.early\nterraform_data.gate\n";

function journalsIn(dir: string): string[] {
  return fs.readdirSync(dir, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".journal"));
}

async function killedWith(type: string, settings: object, lockStays: boolean): Promise<void> {
  const { dir, planwalk } = project({
    ...GATED,
    "backend.tf.json": JSON.stringify({ terraform: { backend: { [type]: settings } } }),
  });
  expect(await planwalk("init")).toMatchObject({ exit: 0 });
  const { child } = start(PLANWALK, APPLY, dir);
  await gateReached(dir);
  child.kill("SIGKILL");
  await once(child, "exit");
  openGate(dir);

  expect(journalsIn(dir)).toHaveLength(1);
  expect((await planwalk("state list")).stdout).toBe(BEGUN);
  if (lockStays) {
    const { exit, stderr } = await planwalk("plan");
    expect([exit, journalsIn(dir).length]).toEqual([1, 1]);
    expect(await planwalk(`force-unlock -force ${/ID\s+([\w-]+)/.exec(stderr)?.[1]}`)).toMatchObject({ exit: 0 });
  }
  // The gate was only half made, so it is replaced.
  expect((await planwalk("plan -lock-timeout=30s")).stdout).toContain("2 to add, 0 to change, 1 to destroy");
  expect([journalsIn(dir), (await planwalk("state list")).stdout]).toEqual([[], BEGUN]);
}

test("a kill loses nothing of a local state", () => killedWith("local", {}, false));

test("a kill loses nothing of a state over http", async () => {
  const server = await startStateServer();
  onTestFinished(server.stop);
  await killedWith("http", server.settingsFor("/app"), true);
});

testWith(["postgres"], "a kill loses nothing of a state in PostgreSQL", async () => {
  const server = await startPostgres();
  onTestFinished(server.stop);
  await killedWith("pg", { conn_str: server.url }, false);
});

testWith(["moto"], "a kill loses nothing of a state in S3", async () => {
  const server = await startMoto();
  onTestFinished(server.stop);
  await killedWith("s3", { ...server.settings, key: "app", use_lockfile: true }, true);
});

const STACK = {
  "first/main.tf": 'resource "terraform_data" "early" {}',
  "second/main.tf": GATED["main.tf"],
  "main.tfcomponent.hcl": `
    required_providers {
      terraform = { source = "terraform.io/builtin/terraform" }
    }
    provider "terraform" "this" {}
    component "first" {
      source    = "./first"
      providers = { terraform = provider.terraform.this }
    }
    component "second" {
      source     = "./second"
      providers  = { terraform = provider.terraform.this }
      depends_on = [component.first]
    }`,
};

test.each(["local", "http"])("a kill loses nothing of a stack with the %s backend", async (type) => {
  const server = await startStateServer();
  onTestFinished(server.stop);
  const { dir, planwalk } = project(STACK);
  const settings = Object.entries(type === "http" ? server.settingsFor("/app") : {});
  const flags = settings.map(([name, value]) => `-backend-config=${name}=${value}`);
  expect(await planwalk(`stack init -backend=${type} ${flags.join(" ")}`)).toMatchObject({ exit: 0, stderr: "" });
  const { child } = start(PLANWALK, ["stack", ...APPLY], dir);
  await gateReached(dir);
  child.kill("SIGKILL");
  await once(child, "exit");
  openGate(dir);
  server.locks.clear();

  expect(journalsIn(dir)).toHaveLength(1);
  expect((await planwalk("stack state pull component.second")).stdout).toContain('"gate"');
  expect((await planwalk("stack plan")).stdout).toContain("2 to add, 0 to change, 1 to destroy");
  expect(journalsIn(dir)).toEqual([]);
});

test("a second signal ends at once, and what had finished is kept", async () => {
  const stubborn = GATED["main.tf"].replace("touch reached", "trap '' INT TERM; touch reached");
  const { dir, planwalk } = project({ "main.tf": stubborn });
  const { child, output } = start(PLANWALK, APPLY, dir);
  await gateReached(dir);
  const exited = once(child, "exit");
  child.kill("SIGTERM");
  child.kill("SIGINT");
  expect((await exited)[0]).toBe(1);
  await until(() => expect(output()).toContain("Interrupted again"));
  openGate(dir);
  expect((await planwalk("state list")).stdout).toBe(BEGUN);
});

/** The living processes below one, with their command lines. */
function descendantsOf(root: number | undefined): { pid: number; command: string }[] {
  const rows = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).matchAll(
    /(\d+) +(\d+) (.*)/g,
  );
  const all = Array.from(rows, ([, pid, parent, command = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    command,
  }));
  const below = (pid: number | undefined): typeof all =>
    all.filter(({ parent }) => parent === pid).flatMap((each) => [each, ...below(each.pid)]);
  return below(root);
}

/** An apply whose provider is in the middle of creating `time_sleep.slow`. */
async function inFlight() {
  const main =
    'resource "terraform_data" "early" {}\nresource "time_sleep" "slow" {\ncreate_duration = "10m"\ndepends_on = [terraform_data.early]\n}';
  const { dir, planwalk } = project({ "main.tf": main });
  expect(await planwalk(`init -plugin-dir=${pluginDir}`)).toMatchObject({ exit: 0 });
  const running = start(PLANWALK, APPLY, dir);
  await until(() => expect(running.output()).toContain("time_sleep.slow: creating"));
  const providers = descendantsOf(running.child.pid).filter(({ command }) =>
    command.includes("terraform-provider-time"),
  );
  expect(providers).not.toEqual([]);
  return { ...running, dir, planwalk, providers };
}

testWith(["provider:time"], "a kill ends the providers too, and the call in flight is named", async () => {
  const { child, planwalk, providers } = await inFlight();
  child.kill("SIGKILL");
  await until(() => {
    const living = execFileSync("ps", ["-A", "-o", "pid=,stat="], { encoding: "utf8" });
    for (const { pid } of providers) expect(living).not.toMatch(new RegExp(`^ *${pid} [^Z]`, "m"));
  });
  const { stdout, stderr } = await planwalk("plan -lock-timeout=30s");
  expect([stdout, stderr]).toEqual([
    expect.stringContaining("1 to add"),
    expect.stringContaining("time_sleep.slow (being created)"),
  ]);
});

testWith(
  ["provider:time"],
  "a provider that dies is an error that names its object, and the rest is stored",
  async () => {
    const { dir, ended, planwalk, providers } = await inFlight();
    for (const { pid } of providers) process.kill(pid, "SIGKILL");
    expect(await ended).toMatchObject({
      exit: 1,
      output: expect.stringMatching(/Error: .*[Pp]rovider.*time_sleep\.slow/s),
    });
    expect((await planwalk("state list")).stdout).toBe("terraform_data.early\n");
    expect(fs.existsSync(join(dir, "terraform.tfstate.journal"))).toBe(false);
    expect((await planwalk("plan")).stderr).toContain("time_sleep.slow (being created)");
    expect(await planwalk("state settle")).toMatchObject({
      stdout: "Settled: time_sleep.slow (being created)\n",
      stderr: "",
    });
    expect((await planwalk("plan")).stderr).toBe("");
  },
);
