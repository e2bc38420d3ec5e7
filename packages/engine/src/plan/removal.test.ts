import { expect, test } from "vitest";
import { appliedProject, block, thing } from "../testing/cloud.ts";
import { actions } from "../testing/project.ts";

const removed = (from, destroy) => block("removed", `from = ${from}`, `lifecycle { destroy = ${destroy} }`);

test("a destroy forgets what a removed block keeps, without reading it", async () => {
  const p = await appliedProject(thing("db") + thing("cache"));
  const { plan } = await p.use(removed("cloud_thing.db", false)).apply({ mode: "destroy" });
  expect(actions(plan)).toEqual({ "cloud_thing.db": "forget", "cloud_thing.cache": "delete" });
  expect(p.cloud.log).toEqual(["delete cache"]);
  expect(p.cloud.callsOf("read")).toHaveLength(1);
});

test.each([
  ["the module", removed("module.store", false) + removed("module.store.cloud_thing.db", true)],
  ["the resource", removed("module.store", true) + removed("module.store.cloud_thing.db", false)],
])("where removed blocks overlap, forgetting wins, when it is %s that says so", async (_, blocks) => {
  const p = await appliedProject({ "main.tf": block('module "store"', 'source = "./m"'), "m/main.tf": thing("db") });
  expect(actions((await p.use(blocks).plan()).plan)).toEqual({ "module.store.cloud_thing.db": "forget" });
});
