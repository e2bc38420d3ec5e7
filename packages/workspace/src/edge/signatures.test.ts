import { expect, test } from "vitest";
import { fileState, inspect, memoryState, openStack, openWorkspace } from "../index.ts";
import { addresses, inMemory, stackAround } from "../testing/projects.ts";

const TWO = `resource "terraform_data" "a" {}\nresource "terraform_data" "b" {}`;
const STACK = stackAround(TWO);

async function refusal(call: Promise<unknown>): Promise<string> {
  const thrown = await call.catch((reason: unknown) => reason);
  return thrown instanceof TypeError ? thrown.message : "accepted";
}

test.each([
  [{ mode: "destroy", target: ["terraform_data.a"] }, 'has no option "target". Did you mean "targets"?'],
  [{ mode: "destroy", targets: [] }, "options.targets is empty"],
  [{ mode: "destroy", targets: "terraform_data.a" }, "options.targets must be an array"],
  [{ mode: "destroy", targets: [undefined] }, "options.targets[0] must be a string"],
  [{ mode: "destroy", targets: null }, "options.targets must be an array"],
  [{ mode: "destroy", approve: false }, "options.approve must be a function"],
  [{ mode: "destroy", refresh: "false" }, "options.refresh must be true, false or"],
  [{ mode: "destroy", signal: new AbortController() }, "options.signal must be an AbortSignal"],
  [{ mode: "destroy", variables: new Map() }, "options.variables must be a plain object"],
  [{ mode: "destroy", maxRounds: 0 }, "options.maxRounds must be a whole number"],
  [{ mode: "Destroy" }, 'options.mode must be one of "normal", "destroy", "refresh-only", not "Destroy"'],
  ["destroy", "options must be a plain object"],
])("converge(%j) is refused, and changes nothing", async (options, message) => {
  const workspace = await inMemory(TWO);
  await workspace.converge();
  expect(await refusal(workspace.converge(options as never))).toContain(message);
  expect(await addresses(workspace)).toHaveLength(2);
});

test("every other call names what is wrong", async () => {
  const workspace = await inMemory(TWO);
  const stack = await openStack({ files: STACK, state: memoryState(), env: {} });
  const plan = await workspace.plan();
  const calls: [Promise<unknown>, string][] = [
    [openWorkspace({ directory: "prod" } as never), 'openWorkspace(): options has no option "directory"'],
    [openWorkspace("prod" as never), "options must be a plain object"],
    [openWorkspace({ state: "prod.tfstate" } as never), "options.state must be"],
    [openWorkspace({ statePaths: { out: "x" } } as never), 'options.statePaths has no option "out"'],
    [openStack({ deploymnet: "prod" } as never), 'Did you mean "deployment"?'],
    [inspect(".", { vars: {} } as never), 'inspect(): options has no option "vars"'],
    [workspace.apply(plan, { targets: ["terraform_data.a"] } as never), 'apply(): options has no option "targets"'],
    [workspace.apply(workspace.plan() as never), "apply(): plan must be"],
    [workspace.state.remove(["terraform_data.a"], { dryrun: true } as never), 'Did you mean "dryRun"?'],
    [workspace.state.remove("terraform_data.a" as never), "state.remove(): addresses must be an array"],
    [workspace.workspaces.remove("old", { force: "no" } as never), "options.force must be true or false"],
    [Reflect.apply(workspace.outputs, undefined, [{ workspace: "prod" }]), "outputs() takes no argument"],
    [stack.converge({ mode: "destroy", target: ["component.app"] } as never), 'has no option "target"'],
    [stack.apply(plan as never), "a plan that a stack has made"],
  ];
  expect(await Promise.all(calls.map(([call]) => refusal(call)))).toEqual(
    calls.map(([, message]) => expect.stringContaining(message)),
  );
});

test("so do the stores", () => {
  expect(() => fileState("app.tfstate", { folder: "prod" } as never)).toThrow('has no option "folder"');
  expect(() => memoryState({ version: 4 } as never)).toThrow("initial must be a string");
});

test("an option that is undefined is left out", async () => {
  expect((await (await inMemory(TWO)).plan({ targets: undefined, mode: undefined })).changes()).toHaveLength(2);
});
