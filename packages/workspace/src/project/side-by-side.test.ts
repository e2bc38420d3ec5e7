import { setImmediate as pause } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { pluginDir, testWith } from "../../../../tooling/testing/tools.mjs";
import { defineProvider, memoryState, type StateStore } from "../index.ts";
import { addresses, inMemory, must, onDisk } from "../testing/projects.ts";

const MAIN = `
  variable "team" {}
  variable "region" {}
  provider "cloud" { team = var.team }
  resource "cloud_item" "first" { name = "\${var.team}/\${var.region}/\${file("name.txt")}" }
  resource "cloud_item" "rest" {
    count = 3
    name  = "\${cloud_item.first.id}/\${count.index}"
  }
`;

/** One factory for all the workspaces. Each call lets the others run, and `tick` hears of each moment in between. */
function cloud(tick: () => void = () => {}) {
  const objects = new Set<string>();
  const moment = async () => {
    tick();
    await pause();
  };
  const provider = defineProvider({
    config: { team: { type: "string", required: true } },
    resources: {
      cloud_item: {
        schema: { name: { type: "string", required: true }, id: { type: "string", computed: true } },
        async create({ name }, { config, signal }) {
          await moment();
          signal.throwIfAborted();
          const id = `${name}@${config.team}`;
          if (objects.has(id)) throw new Error(`${id} exists already.`);
          objects.add(id);
          await moment();
          return { id };
        },
      },
    },
  });
  return { objects, moment, providers: { cloud: provider } };
}

test("twenty workspaces at once keep their own folder, variables, environment and providers", async () => {
  const { providers } = cloud();
  const provisioned = `${MAIN}
    resource "terraform_data" "shell" {
      provisioner "local-exec" { command = "echo $TF_VAR_region $(cat name.txt)" }
    }`;
  const before = [process.cwd(), process.listenerCount("SIGINT"), { ...process.env }];
  const printing = [vi.spyOn(process.stdout, "write"), vi.spyOn(process.stderr, "write")];

  const runs = Array.from({ length: 20 }, async (_, n) => {
    const env = { PATH: process.env.PATH, TF_VAR_region: `r${n}` };
    const { workspace } = await onDisk({ "main.tf": provisioned, "name.txt": `f${n}` }, { providers, env });
    const lines: string[] = [];
    const plan = await workspace.plan({ variables: { team: `t${n}` } });
    const { status, state } = await workspace.apply(plan, {
      onEvent: (event) => event.type === "provision-output" && lines.push(event.line),
    });
    const id = state?.instance("cloud_item.rest[2]")?.values.id;
    expect([status, id, lines.at(-1)]).toEqual(["complete", `t${n}/r${n}/f${n}@t${n}/2@t${n}`, `r${n} f${n}`]);
    expect(await addresses(workspace)).toHaveLength(5);
  });
  await Promise.all(runs);

  expect([process.cwd(), process.listenerCount("SIGINT"), { ...process.env }]).toEqual(before);
  expect(printing.flatMap((spy) => spy.mock.calls)).toEqual([]);
  for (const spy of printing) spy.mockRestore();
});

testWith(
  ["provider:external"],
  "twenty provider executables at once each have their workspace's environment",
  async () => {
    const main = `
    data "external" "env" { program = ["sh", "-c", "echo $ANSWER"] }
    output "team" { value = data.external.env.result.team }`;
    const teams = Array.from({ length: 20 }, (_, n) => `t${n}`);
    const runs = teams.map(async (team) => {
      const env = { PATH: process.env.PATH, ANSWER: JSON.stringify({ team }) };
      const { workspace } = await onDisk({ "main.tf": main }, { env });
      must(await workspace.init({ pluginDirs: [pluginDir] }));
      return (await workspace.converge()).state?.outputs.team;
    });
    expect(await Promise.all(runs)).toEqual(teams);
  },
);

/** Cancels at the given moment: an event, or before or after a call to the provider or the store. */
async function cancelledAt(moment: number) {
  const cancel = new AbortController();
  let moments = 0;
  const tick = () => moments++ === moment && cancel.abort();
  const world = cloud(tick);
  const slow =
    <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
    async (...args: Args) => {
      await world.moment();
      const result = await call(...args);
      await world.moment();
      return result;
    };
  const inner = memoryState();
  const state: StateStore = { ...inner, read: slow(inner.read), write: slow(inner.write) };
  const workspace = await inMemory({ "main.tf": MAIN, "name.txt": "f" }, { state, providers: world.providers });
  const variables = { team: `t${moment}`, region: "r" };

  const options = { variables, signal: cancel.signal, onEvent: tick };
  const { status } = await workspace.apply(await workspace.plan(options), options);
  const wasCancelled = cancel.signal.aborted;
  expect(status).toBeOneOf(wasCancelled ? ["cancelled", "complete"] : ["complete"]);
  if (status === "complete") expect(world.objects.size).toBe(4);

  // The lock is free, the state holds just what exists, and the next run makes nothing twice.
  const next = await workspace.plan({ variables });
  expect(new Set(next.changes().flatMap(({ before }) => before?.id ?? []))).toEqual(world.objects);
  expect([(await workspace.apply(next)).status, world.objects.size]).toEqual(["complete", 4]);
  return { status, wasCancelled };
}

test("a cancel at any moment leaves the state whole, and the runs beside it alone", async () => {
  const results = await Promise.all(Array.from({ length: 60 }, (_, moment) => cancelledAt(moment)));
  expect(results.filter(({ status }) => status === "cancelled").length).toBeGreaterThan(20);
  // The last ones ran to their end before their moment came, so no moment was left out.
  expect(results.at(-1)?.wasCancelled).toBe(false);
});
