import * as fs from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fileState, memoryState, openWorkspace, type Workspace } from "../index.ts";
import { addresses, inMemory, must, onDisk, summaries } from "../testing/projects.ts";

const FILES = {
  "main.tf": `
    resource "terraform_data" "one" { input = terraform_data.many[0].id }
    resource "terraform_data" "many" { count = 2 }
    module "m" {
      source = "./m"
      count  = 2
    }`,
  "m/main.tf": 'resource "terraform_data" "inner" {}',
};

async function applied(): Promise<Workspace> {
  const workspace = await inMemory(FILES);
  await workspace.converge();
  return workspace;
}

const textOf = async (workspace: Workspace) => must(await workspace.state.read())?.text ?? "";

test.each([
  ["terraform_data.many", "terraform_data.z", ["terraform_data.z[0]", "terraform_data.z[1]"]],
  ["terraform_data.many[1]", "terraform_data.z", ["terraform_data.z"]],
  ["terraform_data.one", 'module.q["k"].terraform_data.z[3]', ['module.q["k"].terraform_data.z[3]']],
  ["module.m[0]", "module.m[0].module.z", ["module.m[0].module.z.terraform_data.inner"]],
])("%s moves to %s", async (from, to, expected) => {
  const workspace = await applied();
  expect(must(await workspace.state.move(from, to)).map((move) => move.to)).toEqual(expected);
  expect(await addresses(workspace)).toEqual(expect.arrayContaining(expected));
});

test.each([
  ["terraform_data.many", "terraform_data.z[0]"],
  ["terraform_data.many", "terraform_data.one"],
  ["terraform_data.one", "terraform_data.one"],
  ["terraform_data.one", "data.terraform_data.z"],
  ["terraform_data.one", "module.q"],
  ["module.m", "module.q"],
  ["module.m[0]", "module.m[1]"],
])("%s does not move to %s", async (from, to) => {
  const workspace = await applied();
  const before = await textOf(workspace);
  expect(summaries(await workspace.state.move(from, to))).toEqual(["Cannot move"]);
  expect(await textOf(workspace)).toBe(before);
});

test("no series of moves loses or doubles an object", async () => {
  const start = await textOf(await applied());
  const ids = (text: string) => text.match(/"id": "[^"]+"/g)?.sort();
  const modules = ["module.m", "module.m[0]", "module.m[1]", "module.m[0].module.m[0]"];
  const resources = ["one", "many", "many[0]", "many[1]", "inner"].map((name) => `terraform_data.${name}`);
  const address = fc.constantFrom(...modules, ...resources, ...resources.map((text) => `module.m[0].${text}`));
  const property = fc.asyncProperty(
    fc.array(fc.tuple(address, address), { minLength: 10, maxLength: 20 }),
    async (moves) => {
      const workspace = await inMemory("", { state: memoryState(start) });
      for (const [from, to] of moves) await workspace.state.move(from, to);
      expect(ids(await textOf(workspace))).toEqual(ids(start));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("what depended on a moved resource forgets its dependencies", async () => {
  const workspace = await applied();
  expect(await textOf(workspace)).toContain('"dependencies"');
  must(await workspace.state.move("terraform_data.many[1]", "terraform_data.z"));
  expect(await textOf(workspace)).not.toContain('"dependencies"');
});

test("an object moves into another state file, and the first keeps a dated backup", async () => {
  const { dir, workspace } = await onDisk(FILES);
  await workspace.converge();
  must(await workspace.state.move("module.m[1]", "module.n", { into: "other.tfstate" }));
  const other = await openWorkspace({ state: fileState("other.tfstate", { dir }) });
  expect(await addresses(other)).toEqual(["module.n.terraform_data.inner"]);
  expect(await addresses(workspace)).toHaveLength(4);
  expect(fs.readdirSync(dir).join()).toMatch(/terraform\.tfstate\.\d+\.backup/);
});

test("a move into the state's own file is an ordinary move", async () => {
  const { workspace } = await onDisk(FILES, { lock: false });
  await workspace.converge();
  must(await workspace.state.move("terraform_data.one", "terraform_data.z", { into: "./terraform.tfstate" }));
  expect(await addresses(workspace)).toContain("terraform_data.z");
});

test("a module without a key stands for all its instances when removing", async () => {
  const { state } = await applied();
  expect(must(await state.remove(["module.m", "terraform_data.absent"]))).toHaveLength(2);
  expect(summaries(await state.remove(["module.m"]))).toEqual(["Not in the state"]);
});

test("a push must descend from the stored state, unless it is forced", async () => {
  const workspace = await applied();
  const older = { name: "older", text: await textOf(workspace) };
  const unrelated = { name: "unrelated", text: await textOf(await applied()) };
  must(await workspace.state.remove(["terraform_data.one"]));
  expect((await workspace.state.push(older)).diagnostics[0]?.detail).toContain("serial");
  expect((await workspace.state.push(unrelated)).diagnostics[0]?.detail).toContain("lineage");
  const serial = must(await workspace.state.read())?.serial ?? 0;
  must(await workspace.state.push(older, { force: true }));
  expect(await addresses(workspace)).toContain("terraform_data.one");
  expect(must(await workspace.state.read())?.serial).toBe(serial + 1);
});

test("a provider is replaced only with approval", async () => {
  const workspace = await applied();
  const replace = (answer: boolean) =>
    workspace.state.replaceProvider("terraform.io/builtin/terraform", "acme/other", { approve: () => answer });
  expect((await replace(false)).ok).toBe(false);
  expect(await textOf(workspace)).not.toContain("acme/other");
  expect(must(await replace(true))).toHaveLength(4);
  expect(await textOf(workspace)).not.toContain("builtin");
});

test.each([
  [{ "main.tf": 'terraform {\n  backend "consul" {}\n}' }, "Unsupported backend"],
  [{ "main.tf": 'terraform {\n  backend "s3" {}\n}' }, "The backend is not initialised"],
  [{ "main.tf": "terraform {\n  cloud {}\n}" }, "The backend is not initialised"],
  [
    { "main.tf": "", ".terraform/terraform.tfstate": '{"version": 3, "backend": {"type": "s3"}}' },
    "The backend has changed",
  ],
  [
    { "main.tf": 'terraform {\n  backend "local" { path = "new" }\n}', "terraform.tfstate": "{}" },
    "The state is not where the backend says",
  ],
])("an empty local state never stands in for another: %j", async (files, summary) => {
  const { workspace } = await onDisk(files);
  expect(summaries(await workspace.state.read())).toEqual([summary]);
  expect((await workspace.plan()).ok).toBe(false);
});

test("a path that init recorded is used", async () => {
  const { dir, workspace } = await onDisk({ "main.tf": 'terraform {\n  backend "local" {}\n}' });
  must(await workspace.init({ backendConfig: ["path=given.tfstate"] }));
  await workspace.converge();
  expect(fs.existsSync(join(dir, "given.tfstate"))).toBe(true);
});

test("a workspace's name cannot lead out of its folder", async () => {
  const { workspace } = await onDisk({});
  for (const name of ["..", "a/b", ""])
    expect(summaries(await workspace.workspaces.create(name))).toEqual(["Invalid workspace name"]);
});
