import { expect, test } from "vitest";
import { HEADER, outline, problems, project, removed, thing } from "../testing/project.ts";
import { stackPlanToJson } from "./json.ts";
import { decodeStackPlan, encodeStackPlan } from "./saved.ts";

const CHAIN = thing("a") + thing("b", { uses: "component.a.id" }) + thing("c", { more: "depends_on = [component.b]" });
const ALL_REMOVED = ["a", "b", "c"].map((name) => removed(`component.${name}`)).join("");

async function applied(files) {
  const stack = project(files);
  await stack.converge();
  stack.cloud.log.length = 0;
  return stack;
}

test("destroy goes in reverse order", async () => {
  const stack = await applied(CHAIN);
  await stack.converge({ mode: "destroy" });
  expect([stack.cloud.log, stack.stored()]).toEqual([["delete c", "delete b", "delete a"], []]);
});

test("the JSON of a destroy lists the declared instances that are not stored, and nothing is done for them", async () => {
  const listedIn = (plan) => {
    const saved = encodeStackPlan({
      modules: [],
      lineage: "l",
      serial: 1,
      workspace: "default",
      providerVersions: {},
      plan,
    });
    return stackPlanToJson(decodeStackPlan(saved, "plan").value.plan).value.component_changes;
  };
  const deletes = (...names) =>
    names.map((name) => ({ address: `component.${name}`, actions: ["delete"], complete: true }));
  const stack = (await applied(thing("b"))).use(thing("a") + thing("b") + removed("component.c"));
  expect(listedIn((await stack.plan({ mode: "destroy", targets: ["component.b"] })).plan)).toEqual(deletes("b"));
  expect(listedIn((await stack.apply({ mode: "destroy" })).plan)).toEqual(deletes("a", "b"));
  expect([stack.cloud.log, stack.stored()]).toEqual([["delete b"], []]);

  const { plan } = await stack.plan({ mode: "destroy" });
  expect([listedIn(plan), plan.root.applyable]).toEqual([deletes("a", "b"), false]);
});

test("removed components go in the reverse of their stored order", async () => {
  const stack = await applied(CHAIN);
  await stack.use(ALL_REMOVED).converge();
  expect([stack.cloud.log, stack.stored()]).toEqual([["delete c", "delete b", "delete a"], []]);
});

test("a removed component goes only after one that stays has let go of it", async () => {
  const stack = await applied(thing("a") + thing("b", { uses: "component.a.id" }));
  stack.use(removed("component.a") + thing("b"));
  stack.cloud.failing.add("update b");
  await stack.apply();
  expect(stack.cloud.log).toEqual([]);
  stack.cloud.failing.clear();
  await stack.converge();
  expect(stack.cloud.log).toEqual(["update b", "delete a"]);
});

test("the order passes through a dropped component that had no objects", async () => {
  const stack = await applied({
    "main.tfcomponent.hcl": `${HEADER}${thing("a")}${thing("c", { more: "depends_on = [component.b]" })}
      component "b" {
        source     = "./empty"
        depends_on = [component.a]
      }`,
    "empty/main.tf": "",
  });
  stack.use(removed("component.a") + removed("component.c")).cloud.failing.add("delete c");
  await stack.apply();
  expect(stack.cloud.log).toEqual([]);
  // The link must outlast the failed round.
  await stack.apply();
  expect(stack.cloud.log).toEqual([]);
});

test("in destroy a component waits while a stored dependent's plan is incomplete", async () => {
  const stack = await applied(CHAIN);
  stack.cloud.deferring.add("b");
  const { plan } = await stack.apply({ mode: "destroy" });
  expect(outline(plan)).toEqual({
    "component.a": "delete after component.b",
    "component.b": "delete in part",
    "component.c": "delete",
  });
  expect(stack.cloud.log).toEqual(["delete c"]);
  stack.cloud.deferring.clear();
  await stack.converge({ mode: "destroy" });
  expect(stack.cloud.log).toEqual(["delete c", "delete b", "delete a"]);
});

test("a failed destroy keeps what it stands on, and can be taken up again", async () => {
  const stack = await applied(`${thing("a")}${thing("b", { provider: "provider.cloud.far" })}${thing("free")}
    provider "cloud" "far" {
      config { region = component.a.id }
    }`);
  stack.cloud.failing.add("delete b");
  expect(problems((await stack.apply({ mode: "destroy" })).diagnostics)).toHaveLength(1);
  expect(stack.stored()).toEqual(["component.a", "component.b"]);
  stack.cloud.failing.clear();
  await stack.converge({ mode: "destroy" });
  expect(stack.cloud.log).toEqual(["delete free", "delete b in id-a", "delete a"]);
});

const EMBEDDING = (block) => ({
  "main.tfcomponent.hcl": HEADER + block,
  "inner/main.tfcomponent.hcl": `${HEADER}variable "region" { type = string }
    provider "cloud" "own" {
      config { region = var.region }
    }
    ${(thing("a", { provider: "provider.cloud.own" }) + thing("b", { uses: "component.a.id" })).replaceAll('"./', '"../')}`,
});
const call = (header, more) => `${header} {\nsource = "./inner"\ninputs = { region = each.key }\n${more}\n}\n`;
const declared = (keys) => call('stack "s"', `for_each = toset(${keys})`);
const removing = (keys, more = "") => call("removed", `for_each = toset(${keys})\nfrom = stack.s[each.key]\n${more}`);

test("a removed embedded stack is destroyed with its own providers, in reverse order", async () => {
  const stack = await applied(EMBEDDING(declared('["eu", "us"]')));
  const stray = await stack.use(EMBEDDING(declared('["eu"]'))).plan();
  expect(problems(stray.diagnostics)).toEqual(["Component no longer declared", "Component no longer declared"]);
  await stack.use(EMBEDDING(declared('["eu"]') + removing('["us"]'))).converge();
  expect(stack.cloud.log).toEqual(["delete b", "delete a in us"]);
  expect(stack.stored()).toEqual(['stack.s["eu"].component.a', 'stack.s["eu"].component.b']);
});

test("a removed embedded stack can be forgotten, but not while it is declared", async () => {
  const stack = await applied(EMBEDDING(declared('["eu"]')));
  const both = await stack.use(EMBEDDING(declared('["eu"]') + removing('["eu"]'))).plan();
  expect(problems(both.diagnostics)).toContain("main.tfcomponent.hcl:8 Cannot remove a component");
  await stack.use(EMBEDDING(removing('["eu"]', "lifecycle { destroy = false }"))).converge();
  expect([stack.cloud.log, stack.stored()]).toEqual([[], []]);
});

test("a removed block can reach into an embedded stack that is gone", async () => {
  const stack = await applied(EMBEDDING(declared('["eu"]')));
  await stack.use(["a", "b"].map((name) => removed(`stack.s["eu"].component.${name}`)).join("")).converge();
  expect(stack.cloud.log).toEqual(["delete b", "delete a"]);
});

test("a removed block with an unknown for_each destroys nothing until it is known", async () => {
  const repeated = (keys) => thing("r", { label: "each.key", more: `for_each = toset(${keys})` });
  const stack = await applied(repeated('["id-k", "kept"]'));
  stack.use(repeated('["kept"]') + thing("k") + removed("component.r[each.key]", "for_each = toset([component.k.id])"));
  const { plan, diagnostics } = await stack.apply();
  expect(diagnostics).toEqual([]);
  expect(outline(plan)).toMatchObject({
    'component.r["id-k"]': "delete after component.k",
    'component.r["kept"]': "update",
  });
  await stack.converge();
  expect(stack.cloud.log).toEqual(["create k", "delete id-k"]);
});

test("a removed block does not take an instance that an unknown for_each may still declare", async () => {
  const stack = await applied(thing("r", { more: 'for_each = toset(["id-k"])' }));
  stack.use(thing("k") + thing("r", { more: "for_each = toset([component.k.id])" }) + removed('component.r["id-k"]'));
  expect((await stack.apply()).diagnostics).toEqual([]);
  expect(stack.cloud.log).toEqual(["create k"]);
});
