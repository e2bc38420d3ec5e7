import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Lab } from "../testing/lab.ts";
import { must, onDisk, write } from "../testing/projects.ts";

const STATE = "terraform.tfstate";
const JOURNAL = "terraform.tfstate.journal";
const config = (label: string, rest = "", keeps = true) => `
  resource "lab_item" "${label}" {
    name = "a"
    ${rest}
    lifecycle { destroy = ${!keeps} }
  }
  output "size" { value = lab_item.${label}.size }`;
const ALL = { top: [1, null], resource: { r: 1 }, object: null, skips: true, output: "old" };

function extrasIn(dir: string) {
  const { later, resources, outputs } = JSON.parse(fs.readFileSync(join(dir, STATE), "utf8"));
  const [{ later: resource, instances }] = resources;
  return {
    top: later,
    resource,
    object: instances[0].later,
    skips: instances[0].skip_destroy,
    output: outputs.size.later,
  };
}

async function writtenByAnotherTool(skips = true) {
  const lab = new Lab(1);
  const { dir, workspace } = await onDisk({ "main.tf": config("a", "", skips) }, { providers: lab.providers });
  await workspace.converge();
  const stored = JSON.parse(fs.readFileSync(join(dir, STATE), "utf8"));
  stored.later = ALL.top;
  stored.outputs.size.later = ALL.output;
  stored.resources[0].later = ALL.resource;
  Object.assign(stored.resources[0].instances[0], { later: ALL.object, skip_destroy: skips });
  write(dir, { [STATE]: JSON.stringify(stored) });
  return { dir, workspace, lab };
}

test("unknown fields outlast a refresh, an update and a move in a saved plan, and edits by hand", async () => {
  const { dir, workspace, lab } = await writtenByAnotherTool();
  for (const id of lab.objects.keys()) lab.objects.set(id, 5);
  write(dir, { "main.tf": `${config("b", "size = 2")}\nmoved {\nfrom = lab_item.a\nto = lab_item.b\n}` });
  must(await workspace.savePlan(await workspace.plan(), "saved"));
  expect((await workspace.apply(must(await workspace.loadPlan("saved")))).status).toBe("complete");
  expect([[...lab.objects.values()], extrasIn(dir)]).toEqual([[2], ALL]);
  must(await workspace.state.move("lab_item.b", "module.m.lab_item.c"));
  must(await workspace.state.taint("module.m.lab_item.c"));
  expect(extrasIn(dir)).toEqual(ALL);
});

test("a replacement has the fields of its resource, but not those of the old object", async () => {
  const { dir, workspace } = await writtenByAnotherTool(false);
  expect((await workspace.converge({ replace: ["lab_item.a"] })).status).toBe("complete");
  expect(extrasIn(dir)).toEqual({ ...ALL, object: undefined, skips: undefined });
});

test("unknown fields outlast the journal", async () => {
  const { dir, workspace, lab } = await writtenByAnotherTool();
  write(dir, { "main.tf": config("a", "size = 2") });
  lab.onChange = () => {
    fs.copyFileSync(join(dir, STATE), join(dir, "before"));
    fs.linkSync(join(dir, JOURNAL), join(dir, "whole"));
  };
  await workspace.converge();
  fs.renameSync(join(dir, "before"), join(dir, STATE));
  fs.renameSync(join(dir, "whole"), join(dir, JOURNAL));
  expect((await workspace.plan()).diagnostics).toMatchObject([{ summary: "The state was recovered" }]);
  expect(extrasIn(dir)).toEqual(ALL);
});
