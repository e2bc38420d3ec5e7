// library.mjs CALL   Makes one kind of call on the current folder, and prints a line for each thing that it finds.
import { appendFileSync, readFileSync } from "node:fs";
import { evaluateModule } from "../../../packages/eval/dist/index.js";
import { editFile, toHcl } from "../../../packages/hcl/dist/index.js";
import { runStack } from "../../../packages/stack-runtime/dist/index.js";
import {
  inspect,
  memoryState,
  mockProvider,
  mockResource,
  openWorkspace,
  readPlan,
  readState,
} from "../../../packages/workspace/dist/index.js";

const read = (name) => readFileSync(name, "utf8");
const filesOf = (...names) => Object.fromEntries(names.map((name) => [name, read(name)]));
const addresses = (items) => items.map(({ address }) => address);

const calls = {
  async runStack() {
    const files = filesOf("main.tfcomponent.hcl", "out.tfcomponent.hcl", "service/main.tf");
    return (await runStack(globalThis, { files })).outputs.web;
  },
  async mockResource() {
    const attributes = { name: { type: "string", required: true }, arn: { type: "string", computed: true } };
    const resource_schemas = { aws_sqs_queue: { block: { attributes } } };
    const aws = mockProvider(
      { provider_schemas: { "registry.terraform.io/hashicorp/aws": { resource_schemas } } },
      { aws_sqs_queue: mockResource({ computed: ({ name }) => ({ arn: `arn:${name}` }), replace: ["name"] }) },
    );
    const workspace = await openWorkspace({ files: filesOf("main.tf"), state: memoryState(), providers: { aws } });
    await workspace.converge({ variables: { name: "a" } });
    return (await workspace.plan({ variables: { name: "b" } })).changes().map(({ action }) => action);
  },
  /** The first pass, and one after an edit. */
  async watchTests() {
    const [statuses, ending] = [[], new AbortController()];
    const onResult = ({ status }) => (statuses.push(status) > 1 ? ending.abort() : appendFileSync("main.tf", "\n"));
    await (await openWorkspace({ dir: "." })).watchTests({ signal: ending.signal, onResult });
    return statuses;
  },
  async evaluateModule() {
    return addresses((await evaluateModule({ files: filesOf("main.tf", "service/main.tf") })).instances);
  },
  async references() {
    return (await inspect(".")).instances.flatMap((instance) => addresses(instance.references("input")));
  },
  async evaluate() {
    const { instances, evaluate } = await inspect(".");
    const names = [];
    for (const { address, name } of instances) {
      if (name.startsWith("record")) names.push((await evaluate(`${address}.input.name`)).value);
    }
    return names;
  },
  async why() {
    const plan = await (await openWorkspace({ dir: "." })).plan();
    const subjects = [];
    for (const { address } of plan.changes()) subjects.push((await plan.why(address)).value.links.at(-1).subject);
    return subjects;
  },
  readPlan() {
    const plan = readPlan(read("plan.json")).value;
    return plan.changes().map(({ address }) => plan.change(address).action);
  },
  readState() {
    const state = readState(read("terraform.tfstate")).value;
    return state.instances().map(({ address }) => state.instance(address).address);
  },
  editFile() {
    const file = editFile({ name: "main.tf", text: read("main.tf") }).value;
    for (const block of file.blocks("resource")) block.setAttribute("triggers_replace", toHcl(block.labels));
    return [file.text];
  },
};

console.log((await calls[process.argv[2]]()).join("\n"));
