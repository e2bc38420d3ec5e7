// library.mjs CALL   Makes one kind of call on the current folder, and prints a line for each thing that it finds.
import { readFileSync } from "node:fs";
import { evaluateModule } from "../../../packages/eval/dist/index.js";
import { editFile, toHcl } from "../../../packages/hcl/dist/index.js";
import { inspect, openWorkspace, readPlan, readState } from "../../../packages/workspace/dist/index.js";

const read = (name) => readFileSync(name, "utf8");
const addresses = (items) => items.map(({ address }) => address);

const calls = {
  async evaluateModule() {
    const files = Object.fromEntries(["main.tf", "service/main.tf"].map((name) => [name, read(name)]));
    return addresses((await evaluateModule({ files })).instances);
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
