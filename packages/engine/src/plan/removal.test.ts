import { describe, expect, test } from "vitest";
import { appliedProject, block, errors, thing } from "../testing/cloud.ts";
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

describe("an object that is stored with skip_destroy", () => {
  async function marked() {
    const p = await appliedProject(thing("db", "count = 1"));
    const [{ address, provider, current }] = p.state.instances();
    p.state.setObject(address, provider, { ...current, skipDestroy: true });
    return p;
  }

  test.each([
    ["its block is gone", "", {}],
    ["its key is gone", thing("db", "count = 0"), {}],
    ["all is destroyed", thing("db", "count = 1"), { mode: "destroy" }],
  ])("is forgotten when %s", async (_, files, options) => {
    const p = await marked();
    expect(actions((await p.use(files).apply(options)).plan)).toEqual({ "cloud_thing.db[0]": "forget" });
    expect(p.cloud.log).toEqual([]);
  });

  test("is not replaced", async () => {
    const p = await marked();
    const { diagnostics } = await p.use(thing("db", "count = 1", 'zone = "b"')).apply();
    expect(errors(diagnostics)).toEqual(["Object must not be destroyed"]);
  });
});

test("a removed block in an override file counts", async () => {
  const p = await appliedProject(thing("db"));
  const { plan } = await p.use({ "main.tf": "", "override.tf": removed("cloud_thing.db", false) }).plan();
  expect(actions(plan)).toEqual({ "cloud_thing.db": "forget" });
});
