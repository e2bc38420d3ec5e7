import * as fs from "node:fs";
import { join } from "node:path";
import { defineProvider } from "@planwalk/providers";
import { expect, test, vi } from "vitest";
import { memoryState, type StateStore } from "../index.ts";
import { addresses, inMemory, must, onDisk, summaries, write } from "../testing/projects.ts";

const CHAIN = `
  resource "lab_item" "first" { name = "first" }
  resource "lab_item" "second" { name = "\${lab_item.first.name}-second" }
  resource "lab_item" "third" { name = "\${lab_item.second.name}-third" }
`;
const TWO_ROUNDS = `
  resource "terraform_data" "keys" { input = ["a"] }
  resource "terraform_data" "each" { for_each = toset(terraform_data.keys.output) }
`;

/** A provider that calls `during` while it creates the second object of the chain. */
function lab(during: () => unknown) {
  const item = {
    schema: { name: { type: "string", required: true } },
    async create({ name }: { name: string }) {
      if (name === "first-second") await during();
      return {};
    },
    read: () => ({}),
    delete() {},
  } as const;
  return { lab: defineProvider({ resources: { lab_item: item } }) };
}

const until = (check: () => unknown) => vi.waitFor(check, { timeout: 50_000, interval: 20 });

test("the state is stored while an apply is still running", async () => {
  const state = memoryState();
  const providers = lab(() => until(async () => expect(await state.read()).toContain('"first"')));
  expect((await (await inMemory(CHAIN, { state, providers })).converge()).status).toBe("complete");
});

test("a failed apply stores what it did and releases the lock", async () => {
  const workspace = await inMemory(CHAIN, { providers: lab(() => Promise.reject(new Error("no capacity"))) });
  expect((await workspace.converge()).status).toBe("failed");
  expect(await addresses(workspace)).toEqual(["lab_item.first"]);
  expect((await workspace.plan()).ok).toBe(true);
});

test("a cancelled apply starts nothing new and stores what had begun", async () => {
  const controller = new AbortController();
  const workspace = await inMemory(CHAIN, { providers: lab(() => controller.abort()) });
  const { status } = await workspace.apply(await workspace.plan(), { signal: controller.signal });
  expect(status).toBe("cancelled");
  expect(await addresses(workspace)).toEqual(["lab_item.first", "lab_item.second"]);
});

test("closing a workspace cancels its apply and waits for the state", async () => {
  const state = memoryState();
  let closed: Promise<void> | undefined;
  const providers = lab(() => {
    closed = workspace.close();
  });
  const workspace = await inMemory(CHAIN, { state, providers });
  const applying = workspace.converge();
  await until(() => expect(closed).toBeDefined());
  await closed;
  expect(await state.read()).toContain("first-second");
  expect((await applying).status).toBe("cancelled");
});

test("a store that fails stops the apply, and the state is kept in a file that can be pushed", async () => {
  const memory = memoryState();
  let refusals = 0;
  let isBroken = true;
  const state: StateStore = {
    ...memory,
    async write(text) {
      if (!isBroken || !text.includes('"first"')) return memory.write(text);
      refusals++;
      throw new Error("disk full");
    },
  };
  const providers = lab(() => until(() => expect(refusals).toBe(1)));
  const { dir, workspace } = await onDisk({ "main.tf": CHAIN }, { state, providers });
  const { status, diagnostics } = await workspace.converge();
  expect(status).toBe("failed");
  expect(diagnostics.map(({ detail }) => detail).join()).toMatch(/disk full.*state push .*errored\.tfstate/s);

  isBroken = false;
  must(await workspace.state.push({ name: "kept", text: fs.readFileSync(join(dir, "errored.tfstate"), "utf8") }));
  expect(await addresses(workspace)).toEqual(["lab_item.first", "lab_item.second"]);
});

test("a plan is refused once the state has changed, and by another state", async () => {
  const main = 'resource "terraform_data" "a" {}';
  const [workspace, other] = [await inMemory(main), await inMemory(main)];
  const plan = await workspace.plan();
  await workspace.apply(plan);
  expect(summaries(await workspace.apply(plan))).toEqual(["The plan is stale"]);
  await other.converge();
  expect(summaries(await other.apply(await workspace.plan()))).toEqual(["The plan is for another state"]);
});

test("a saved plan is applied with its own configuration, in its own workspace, unless it is damaged", async () => {
  const { dir, workspace } = await onDisk({ "main.tf": 'resource "terraform_data" "planned" {}' });
  must(await workspace.savePlan(await workspace.plan(), "saved"));
  write(dir, { "main.tf": "no longer { valid" });
  fs.writeFileSync(join(dir, "cut"), fs.readFileSync(join(dir, "saved")).subarray(0, -1));
  expect((await workspace.loadPlan("cut")).ok).toBe(false);

  const plan = must(await workspace.loadPlan("saved"));
  must(await workspace.workspaces.create("other"));
  expect(summaries(await workspace.apply(plan))).toEqual(["The plan is for another workspace"]);
  must(await workspace.workspaces.select("default"));
  expect((await workspace.apply(plan)).status).toBe("complete");
  expect(await addresses(workspace)).toEqual(["terraform_data.planned"]);
});

test("converging asks for each round, and holds the lock in between", async () => {
  const workspace = await inMemory(TWO_ROUNDS);
  const refusals: string[] = [];
  const result = await workspace.converge({
    async approve(_plan, round) {
      refusals.push(...summaries(await workspace.plan()));
      return round === 1;
    },
  });
  expect(result.status).toBe("declined");
  expect(refusals).toEqual(["The state is locked", "The state is locked"]);
  expect(await addresses(workspace)).toEqual(["terraform_data.keys"]);
});

test("workspaces in one process do not affect each other", async () => {
  const main = 'variable "n" {}\nresource "terraform_data" "a" { count = var.n }';
  const sizes = [1, 2, 3, 4];
  const workspaces = await Promise.all(sizes.map((n) => inMemory(main, { env: { TF_VAR_n: String(n) } })));
  const results = await Promise.all(workspaces.map((workspace) => workspace.converge()));
  expect(results.map(({ state }) => [...(state?.instances() ?? [])].length)).toEqual(sizes);
});
