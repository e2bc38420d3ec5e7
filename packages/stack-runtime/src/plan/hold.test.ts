import { objectsAtStake } from "@planwalk/plans/internal";
import { describe, expect, test } from "vitest";
import { HEADER, outline, problems, project, thing } from "../testing/project.ts";
import { combinedPlan } from "./stack-plan.ts";

const MODULES = {
  "base/main.tf": `
    variable "v" { default = 1 }
    variable "n" { default = 1 }
    variable "note" { default = "" }
    resource "terraform_data" "it" {
      count            = var.n
      triggers_replace = var.v
      input            = { keys = ["a"], region = "north", note = var.note }
    }
    output "id" { value = one(terraform_data.it[*].id) }
    output "keys" { value = one(terraform_data.it[*].output.keys) }
    output "region" { value = one(terraform_data.it[*].output.region) }`,
  "many/main.tf": `
    variable "keys" { type = set(string) }
    variable "uses" { default = "" }
    resource "cloud_thing" "it" {
      for_each = var.keys
      name     = each.key
      uses     = var.uses
    }`,
};
const KEEPING_OLD = {
  "base/main.tf": MODULES["base/main.tf"].replace("count ", "lifecycle { create_before_destroy = true }\ncount "),
};

const component = (name, source, inputs, provider = "cloud = provider.cloud.main") =>
  `component "${name}" {\nsource = "./${source}"\ninputs = { ${inputs} }\nproviders = { ${provider} }\n}\n`;
const base = (name, inputs = "") => component(name, "base", inputs, "terraform = provider.terraform.main");
const files = (text, more = {}) => ({
  ...MODULES,
  ...more,
  "main.tfcomponent.hcl": `${HEADER}provider "terraform" "main" {}\n${text}`,
});

async function applied(text, more) {
  const stack = project(files(text, more));
  await stack.converge();
  return (next) => stack.use(files(next, more));
}

describe("nothing is destroyed under a deferred object of another component", () => {
  test.each([
    ["for_each", thing("app", { uses: "component.net.id", more: "for_each = toset(component.zones.keys)" })],
    ["input", component("app", "many", "keys = component.zones.keys, uses = component.net.id")],
  ])("a replacement that its unknown %s does not await is held", async (_, app) => {
    const next = await applied(base("zones") + base("net") + app);
    const stack = next(base("zones", 'note = "2"') + base("net", "v = 2") + app);
    const { plan } = await stack.plan();
    expect(outline(plan)["component.net"]).toMatch(/^update after component.app/);
    expect(objectsAtStake(combinedPlan(plan)).map(({ text }) => text)).toContain("component.net.terraform_data.it[0]");
    expect(await stack.converge()).toBe(2);
  });

  const app = component("app", "many", "keys = component.zones.keys");

  test("one that it awaits is refused", async () => {
    const next = await applied(base("zones") + app);
    expect(problems((await next(base("zones", "v = 2") + app).plan()).diagnostics)).toEqual([
      "base/main.tf:5 Cannot replace under a deferred object",
    ]);
  });

  test("unless create_before_destroy keeps the old object for a round", async () => {
    const stack = (await applied(base("zones") + app, KEEPING_OLD))(base("zones", "v = 2") + app);
    const deposed = () => [...stack.state.components.get("component.zones").state.instances()][0].deposed.size;
    const seen = [];
    await stack.converge({ approve: () => seen.push(deposed()) });
    expect([...seen, deposed()]).toEqual([0, 1, 0]);
  });
});

test("a finished component is not changed again, and an impure value holds for the whole run", async () => {
  const stack = project(
    files(
      `locals { id = uuid() }\n${base("zones")}${thing("early", { uses: "local.id" })}${thing("restless", { uses: "uuid()" })}${component("late", "many", "keys = component.zones.keys, uses = local.id")}`,
    ),
  );
  await stack.converge();
  const usesOf = (name) => [...stack.state.components.get(name).state.instances()][0].current.attributes.uses;
  expect(stack.cloud.log.sort()).toEqual(["create a", "create early", "create restless"]);
  expect(usesOf("component.late")).toBe(usesOf("component.early"));
});

test("a component's data sources wait for the components in its depends_on", async () => {
  const reader = { "reader/main.tf": 'data "terraform_remote_state" "it" { backend = "local" }' };
  const text =
    base("writer") +
    component("reader", "reader", "", "terraform = provider.terraform.main").replace(
      "inputs",
      "depends_on = [component.writer]\ninputs",
    );
  const { plan } = await project(files(text, reader)).plan();
  expect(plan.components[0].plan.changes).toMatchObject([
    { action: "read", reason: "read_because_dependency_pending" },
  ]);
});

describe("a provider that another component configures", () => {
  const inside = (inputs, keys = '["a"]') =>
    `${base("cluster", inputs)}provider "cloud" "inside" {\nconfig { region = component.cluster.region }\n}\n${component("app", "many", `keys = ${keys}`, "cloud = provider.cloud.inside")}`;

  test("has its objects refreshed during the apply, in one round", async () => {
    const stack = (await applied(inside("")))(inside('note = "2"', '["a", "b"]'));
    expect([await stack.converge(), stack.cloud.log]).toEqual([1, ["create b in north"]]);
  });

  test("is deferred if it fails to configure while that has a change pending", async () => {
    const stack = project(files(inside("")));
    stack.cloud.failing.add("configure");
    expect(await stack.converge({ approve: () => stack.cloud.failing.delete("configure") || true })).toBe(2);
  });

  test("deletes its objects where they are when both are switched off", async () => {
    const stack = (await applied(inside("")))(inside("n = 0", "[]"));
    const clusters = () => [...stack.state.components.get("component.cluster").state.instances()].length;
    await stack.apply();
    expect([stack.cloud.log, clusters()]).toEqual([["delete a in north"], 1]);
    await stack.converge();
    expect(clusters()).toBe(0);
  });
});
