import { stringType } from "@planwalk/values";
import { expect, test } from "vitest";
import { combinedPlan } from "../index.ts";
import { HEADER, outline, problems, project, removed, thing } from "../testing/project.ts";

const inner = (text) => HEADER + text.replaceAll('"./', '"../');
const reasons = (plan) => combinedPlan(plan).deferred.map(({ change, reason }) => `${change.address.text} ${reason}`);

test("unknown inputs reach the module as unknowns of each variable's type", async () => {
  const stack = project(`${thing("a")}component "b" {
    source    = "./thing"
    inputs    = jsondecode(component.a.id)
    providers = { cloud = provider.cloud.main }
  }`);
  const { plan } = await stack.plan();
  expect(plan.components[1].plan.variables.get("name")).toMatchObject({ kind: "unknown", type: stringType });
});

test("a slot that is unknown defers its resources, and configures nothing for them", async () => {
  const stack = project(`${thing("a")}${thing("b", { provider: "provider.cloud.zone[component.a.id]" })}
    provider "cloud" "zone" {
      for_each = toset(["id-a", "other"])
      config { region = each.key }
    }`);
  const { plan } = await stack.plan();
  expect(reasons(plan)).toEqual(["component.b.cloud_thing.it provider_config_unknown"]);
  expect(stack.cloud.configured).toHaveLength(1);
  expect(await stack.converge()).toBe(2);
  expect(stack.cloud.log).toEqual(["create a", "create b in id-a"]);
});

test("an instance is planned once, and components share the process of a provider instance", async () => {
  const users = Array.from({ length: 5 }, (_, index) => thing(`user${index}`, { uses: "component.a.id" }));
  const stack = project(`${thing("a")}${users.join("")}${thing("far", { provider: "provider.cloud.far" })}
    provider "cloud" "far" {
      config { region = "far" }
    }`);
  await stack.plan();
  expect(stack.events.filter(({ status, component }) => status === "begin" && component.name === "a")).toHaveLength(1);
  expect([stack.cloud.starts, stack.cloud.configured.length]).toEqual([2, 2]);
});

test("a failure is reported once, and its dependents see an unknown value", async () => {
  const stack = project({
    "main.tfcomponent.hcl": `${HEADER}component "bad" { source = "./bad" }\n${thing("b", { uses: "component.bad.id" })}`,
    "bad/main.tf": 'variable "n" { default = "x" }\noutput "id" { value = tonumber(var.n) }',
  });
  const { plan, diagnostics } = await stack.plan();
  expect(diagnostics.map(({ range, address }) => [range.file.name, address])).toEqual([
    ["bad/main.tf", "component.bad"],
  ]);
  expect(outline(plan)["component.b"]).toBe("create after component.bad");
  expect(problems((await stack.applyPlan(plan)).diagnostics)).toEqual(["The plan cannot be applied"]);
});

test("a provider that cannot be configured is one error for all its components", async () => {
  const stack = project(thing("a") + thing("b"));
  stack.cloud.failing.add("configure");
  const { plan, diagnostics } = await stack.plan();
  expect(diagnostics).toMatchObject([{ summary: "No credentials", address: "provider.cloud.main" }]);
  expect(plan.components.map((one) => one.plan.errored)).toEqual([true, true]);
});

test("an instance is announced before its changes, with its action", async () => {
  const stack = project(thing("a"));
  const heard = async (options) => {
    stack.events.length = 0;
    await stack.plan(options);
    const own = stack.events.filter(({ type }) => type.startsWith("component"));
    return own.map(({ type, status, action, change }) => (change ? `${type} ${change.action}` : `${status} ${action}`));
  };
  expect(await heard()).toEqual(["pending create", "begin create", "component-change create", "end create"]);
  await stack.apply();
  expect(await heard()).toEqual(["pending update", "begin update", "component-change no-op", "end update"]);
  expect(await heard({ mode: "refresh-only" })).toEqual(["pending read", "begin read", "end read"]);
  expect(await heard({ mode: "destroy" })).toEqual([
    "pending delete",
    "begin delete",
    "component-change delete",
    "end delete",
  ]);
  stack.cloud.deferring.add("a");
  expect(await heard()).toContain("component-deferral no-op");
  stack.cloud.failing.add("configure");
  expect((await heard()).at(-1)).toBe("error update");
});

test("all that follows a deferral waits, and its outputs keep their stored values", async () => {
  const stack = project(`variable "v" { type = string }
    ${thing("a")}${thing("b", { uses: "component.a.name", label: "var.v" })}${thing("free")}
    output "name" {
      type  = string
      value = component.b.name
    }`);
  await stack.converge({ variables: { v: "old" } });
  stack.cloud.deferring.add("a");
  const { plan } = await stack.apply({ variables: { v: "new" } });
  expect(outline(plan)).toEqual({
    "component.a": "update in part",
    "component.b": "update after component.a",
    "component.free": "update",
  });
  expect(stack.outputs()).toEqual({ name: "old" });
  expect(stack.cloud.log).not.toContain("update new");
});

test("an unknown for_each on a stack is applied in two rounds, and later keeps its stored instances", async () => {
  const files = (keys) => ({
    "main.tfcomponent.hcl": `${HEADER}${keys.map((key) => thing(key)).join("")}
      stack "s" {
        for_each = toset([${keys.map((key) => `component.${key}.id`)}])
        source   = "./inner"
        inputs   = { name = each.key }
      }
      output "ids" {
        type  = list(string)
        value = [for one in stack.s : one.id]
      }`,
    "inner/main.tfcomponent.hcl": inner(`variable "name" { type = string }\n${thing("c", { label: "var.name" })}
      output "id" {
        type  = string
        value = component.c.id
      }`),
  });
  const stack = project(files(["a"]));
  const first = await stack.apply();
  expect(first.diagnostics).toEqual([]);
  expect(outline(first.plan)["stack.s[*].component.c"]).toBe("create after component.a");
  expect([stack.stored(), stack.outputs()]).toEqual([["component.a"], {}]);
  expect(await stack.converge()).toBe(1);

  const { plan } = await stack.use(files(["a", "b"])).plan();
  expect(Object.keys(outline(plan))).toEqual(["component.a", "component.b", 'stack.s["id-a"].component.c']);
  expect(await stack.converge()).toBe(2);
  expect(stack.outputs()).toEqual({ ids: ["id-id-a", "id-id-b"] });
});

test("an unknown for_each leaves the plan incomplete even if its stack has no component", async () => {
  const stack = project({
    "main.tfcomponent.hcl": `${HEADER}${thing("a")}stack "s" {\nfor_each = toset([component.a.id])\nsource = "./inner"\n}`,
    "inner/main.tfcomponent.hcl": "locals { a = 1 }",
  });
  const { plan } = await stack.plan();
  expect(plan.root.complete).toBe(false);
  expect(plan.unexpanded).toMatchObject([{ address: "stack.s", unknowns: ["component.a.id"] }]);
});

test("an address is replaced once, in the round that reaches it", async () => {
  const stack = project(thing("a"));
  await stack.converge();
  stack.use(thing("a") + thing("b") + thing("c", { more: "for_each = toset([component.b.id])" }));
  expect(await stack.converge({ replace: ["component.a.cloud_thing.it"] })).toBe(2);
  expect(stack.cloud.log.filter((line) => line.endsWith(" a"))).toEqual(["delete a", "create a"]);
  expect(problems((await stack.plan({ replace: ["component.z.cloud_thing.it"] })).diagnostics)).toEqual([
    "Cannot replace",
  ]);
});

test("path.root is the component's own folder", async () => {
  const stack = project({
    "main.tfcomponent.hcl":
      'component "p" { source = "./p" }\noutput "p" {\ntype = string\nvalue = component.p.root\n}',
    "p/main.tf": 'output "root" { value = path.root }',
  });
  await stack.converge();
  expect(stack.outputs()).toEqual({ p: "p" });
});

test("a stack's expressions can call the functions of its providers", async () => {
  const stack = project({
    "main.tfcomponent.hcl": `required_providers { terraform = { source = "terraform.io/builtin/terraform" } }
      output "text" {
        type  = string
        value = provider::terraform::encode_expr([1])
      }`,
  });
  await stack.converge();
  expect(stack.outputs()).toEqual({ text: "[1]" });
});

test("stored objects whose slot has become unknown wait untouched, orphans too", async () => {
  const zones = 'provider "cloud" "zone" { for_each = toset(["id-a"]) }\n';
  const stack = project(zones + thing("b") + thing("gone"));
  await stack.converge();
  const provider = "provider.cloud.zone[component.a.id]";
  stack.use(zones + thing("a") + thing("b", { provider, uses: '"new"' }) + removed("component.gone", "", provider));
  const { plan, diagnostics } = await stack.apply();
  expect(diagnostics).toEqual([]);
  expect(reasons(plan)).toEqual(
    ["b", "gone"].map((name) => `component.${name}.cloud_thing.it provider_config_unknown`),
  );
  expect(stack.cloud.log).toEqual(["create a"]);
  await stack.converge();
  expect(stack.cloud.log.toSorted()).toEqual(["create a", "delete gone", "update b"]);
});
