import { randomBytes } from "node:crypto";
import { afterAll, expect } from "vitest";
import { startTemporal } from "../../../../../tooling/testing/temporal.mjs";
import { testWith } from "../../../../../tooling/testing/tools.mjs";
import { GATED, gateReached, openGate, PLANWALK, start, until } from "../../testing/process.ts";
import { project } from "../../testing/project.ts";

const stackOf = (module) => ({
  "app/main.tf": module,
  "main.tfcomponent.hcl": `provider "terraform" "main" {}
    component "app" {
      source    = "./app"
      providers = { terraform = provider.terraform.main }
    }`,
});

let starting: ReturnType<typeof startTemporal> | undefined;
afterAll(async () => (await starting)?.stop());

/** A coordinator's folder and a worker with its own, on a queue of their own. */
async function cluster(files, ofWorker = files) {
  starting ??= startTemporal();
  const { address, env: secret } = await starting;
  const [here, there] = [project(files), project(ofWorker)];
  const queue = randomBytes(4).toString("hex");
  const stack = (dir, args, env = {}) =>
    start(process.execPath, [PLANWALK, "stack", ...args, `-temporal=${address}`], dir, {
      env: { ...secret, PLANWALK_TEMPORAL_TIMEOUT: "6", ...env },
    });
  const worker = stack(there.dir, ["worker", `-queue=${queue}`]);
  await until(() => expect(worker.output()).toContain("Waiting for work"));
  const coordinate = (command, env?) => stack(here.dir, [...command.split(" "), `-route=component.app=${queue}`], env);
  const list = async () => (await here.planwalk("stack state list")).stdout.match(/\w+$/gm);
  return { here, there, worker, coordinate, list };
}

const APPLY = "apply -auto-approve";

testWith(["temporal"], "rounds, a state past the limit on a payload, and a destroy run on a worker", async () => {
  const module = `resource "terraform_data" "large" { triggers_replace = sensitive(file("noise")) }
    resource "terraform_data" "later" { for_each = toset([terraform_data.large.id]) }`;
  const noise = randomBytes(3 << 20).toString("base64");
  const files = stackOf(module);
  const { here, coordinate } = await cluster({ ...files, noise });
  expect(await coordinate(APPLY).ended).toMatchObject({ exit: 0, output: expect.stringContaining("2 added") });
  expect((await here.planwalk("stack plan -detailed-exitcode")).exit).toBe(0);
  expect(await coordinate("destroy -auto-approve").ended).toMatchObject({
    exit: 0,
    output: expect.stringContaining("2 destroyed"),
  });
});

testWith(["temporal"], "a worker with other files or another key does nothing", async () => {
  const { coordinate } = await cluster(stackOf(GATED["main.tf"]), stackOf(""));
  expect(await coordinate(APPLY).ended).toMatchObject({
    exit: 1,
    output: expect.stringContaining("another configuration"),
  });
  const other = await coordinate(APPLY, { PLANWALK_TEMPORAL_KEY: randomBytes(32).toString("base64") }).ended;
  expect(other).toMatchObject({ exit: 1, output: expect.stringContaining("cannot be decrypted") });
});

testWith(["temporal"], "what a killed worker did is stored, and its job is not done again", async () => {
  const { there, worker, coordinate, list } = await cluster(stackOf(GATED["main.tf"]));
  const apply = coordinate(APPLY);
  await gateReached(there.dir);
  worker.child.kill("SIGKILL");
  openGate(there.dir);
  expect(await apply.ended).toMatchObject({
    exit: 1,
    output: expect.stringMatching(/Tainted[\s\S]*terraform_data\.gate/i),
  });
  expect(await list()).toEqual(["early", "gate"]);
});

testWith(
  ["temporal"],
  "after the coordinator is killed, the worker starts nothing and the next run recovers",
  async () => {
    const { here, there, worker, coordinate, list } = await cluster(
      stackOf(
        GATED["main.tf"]
          .replace(/"late" \{/, '$&\n provisioner "local-exec" { command = "touch late" }\n')
          .replace(/ \}$/, "\n}"),
      ),
    );
    const apply = coordinate(APPLY);
    await gateReached(there.dir);
    apply.child.kill("SIGKILL");
    await apply.ended;
    openGate(there.dir);
    await until(() => expect(worker.output()).toContain("component.app: apply ended"));
    expect(() => there.read("late")).toThrow();
    expect((await here.planwalk("stack plan")).stdout).toContain("2 to add, 0 to change, 1 to destroy");
    expect(await list()).toEqual(["early", "gate"]);
  },
);

testWith(["temporal"], "Ctrl-C stops the worker's calls, and stores what it did", async () => {
  const { there, coordinate, list } = await cluster(stackOf(GATED["main.tf"]));
  const apply = coordinate(APPLY);
  await gateReached(there.dir);
  apply.child.kill("SIGINT");
  expect((await apply.ended).exit).toBe(1);
  expect(await list()).toEqual(["early", "gate"]);
});
