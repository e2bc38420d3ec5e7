import { toPlain } from "@planwalk/values";
import { describe, expect, test } from "vitest";
import {
  appliedProject,
  block,
  cleanPlan,
  cloudProject,
  condition,
  errors,
  FOR_SEED,
  failure,
  lifecycle,
  lookup,
  seed,
  thing,
} from "../testing/cloud.ts";
import { actions, problems, reasons } from "../testing/project.ts";

describe("L: the provider of an instance", () => {
  const provider = (alias) => block('provider "cloud"', `alias = "${alias}"`, `endpoint = "${alias}"`);
  const both = provider("east") + provider("west");

  test("the configuration chooses it, and for an object no longer configured the state does", async () => {
    const p = await appliedProject(both + thing("a", "provider = cloud.east") + thing("b", "provider = cloud.east"));
    await p.use(both + thing("a", "provider = cloud.west", 'size = "2"')).apply();
    expect(p.cloud.log.sort()).toEqual(["delete b at east", "update a at west"]);
  });

  test("no other configuration stands in for one that is gone", async () => {
    const p = await appliedProject(both + thing("a", "provider = cloud.east"));
    expect(errors((await p.use(provider("west")).plan()).diagnostics)).toEqual(["Provider configuration is gone"]);
  });

  const meta = block("terraform", block('provider_meta "cloud"', 'name = "mine"')) + thing("a") + lookup("b");

  test("provider_meta is sent with each call", async () => {
    const p = await cloudProject(meta, { hasMeta: true });
    await p.apply();
    await p.plan();
    const sent = ["read", "plan", "apply", "readData"].map((method) => toPlain(p.cloud.callsOf(method)[0].meta).name);
    expect(sent).toEqual(Array(4).fill("mine"));
  });

  test("provider_meta is an error if the provider has no schema for it", async () => {
    expect(errors((await (await cloudProject(meta)).plan()).diagnostics)).toContain("provider_meta not supported");
  });

  test("private data goes from plan to apply to the next refresh", async () => {
    const p = await cloudProject(thing("a"));
    p.cloud.on.plan = async (_, answer) => ({ ...(await answer()), private: Uint8Array.of(1) });
    p.cloud.on.apply = async (request, answer) => ({
      ...(await answer()),
      private: Uint8Array.of(...request.private, 2),
    });
    await p.apply();
    await p.plan();
    expect([...p.cloud.callsOf("read")[0].private]).toEqual([1, 2]);
  });

  test("marks come off for the provider, and go back on", async () => {
    const p = await cloudProject(
      block('provider "cloud"', 'password = sensitive("x")') + thing("a", 'size = sensitive("1")'),
    );
    const { plan } = await p.apply();
    expect(p.cloud.calls.flatMap(({ config }) => config?.deepMarks ?? [])).toEqual([]);
    expect(plan.changes[0].after.entries.get("size").marks).toEqual(["sensitive"]);
  });

  test.each([
    ["plan", "size", 5],
    ["configure", "endpoint", 2],
  ])("a diagnostic of %s points at its attribute", async (method, name, line) => {
    const p = await cloudProject(block('provider "cloud"', 'endpoint = "x"') + thing("a", 'size = "1"'));
    p.cloud.on[method] = async (_, answer) => ({
      ...(await answer()),
      ...failure("Bad", { path: [{ kind: "attribute", name }] }),
    });
    expect(problems((await p.plan()).diagnostics)).toEqual([expect.stringContaining(`main.tf:${line}`)]);
  });

  test.each(["validateProviderConfig", "configure"])("a diagnostic of %s does not repeat a secret", async (method) => {
    const p = await cloudProject(block('provider "cloud"', 'password = sensitive("hunter2-hunter2")') + thing("a"));
    p.cloud.on[method] = () => failure("Refused", { detail: "hunter2-hunter2 is wrong" });
    expect((await p.plan()).diagnostics.map(({ detail }) => detail)).toEqual([expect.not.stringContaining("hunter2")]);
  });
});

describe("L: three states", () => {
  test("drift lies between the previous run and the refreshed state, and a change between that and the plan", async () => {
    const p = await appliedProject(thing("a", 'size = "1"'));
    p.cloud.objects.set("a-1", { name: "a", size: "2" });
    const plan = await cleanPlan(p.use(thing("a", 'size = "3"')));
    const sizeIn = (state) => [...state.instances()][0].current.attributes.size;
    const sizes = ({ before, after }) => [before, after].map((value) => value.entries.get("size").value);
    expect([p.state, plan.previousRunState, plan.priorState].map(sizeIn)).toEqual(["1", "1", "2"]);
    expect([plan.drift.map(sizes), plan.changes.map(sizes)]).toEqual([[["1", "2"]], [["2", "3"]]]);
  });

  test("an object that is gone drifts away and is made again, unless refreshing is off", async () => {
    const p = await appliedProject(thing("a"));
    p.cloud.objects.clear();
    const plan = await cleanPlan(p);
    expect([plan.drift[0].action, actions(plan)]).toEqual(["delete", { "cloud_thing.a": "create" }]);
    expect(actions(await cleanPlan(p, { refresh: false }))).toEqual({ "cloud_thing.a": "no-op" });
  });

  test("a refresh-only plan stores the drift and changes nothing", async () => {
    const p = await appliedProject(thing("a", 'size = "1"') + thing("b"));
    p.cloud.objects.set("a-1", { name: "a", size: "2" });
    await p.use(thing("a", 'size = "3"') + thing("c")).apply({ mode: "refresh-only" });
    expect([Object.keys(p.stored()), p.stored()["cloud_thing.a"].size, p.cloud.log]).toEqual([
      ["cloud_thing.a", "cloud_thing.b"],
      "2",
      [],
    ]);
  });
});

describe("when a data source is read", () => {
  const PENDING = "read_because_dependency_pending";
  const via = "locals { via = cloud_thing.a.name }\n";
  const reasonOf = (plan) => plan.changes.find(({ address }) => address.text === "data.cloud_lookup.d")?.reason;

  test.each([
    ["nothing is pending", lookup("d"), undefined],
    ["its configuration is unknown, which wins", lookup("d", "name = cloud_thing.a.id"), "read_because_config_unknown"],
    ["it names a changing resource", lookup("d", "name = cloud_thing.a.name"), PENDING],
    ["it has depends_on", lookup("d", "depends_on = [cloud_thing.a]"), PENDING],
    ["a local lies between", via + lookup("d", "name = local.via"), undefined],
    [
      "a local lies between, but it has conditions",
      via + lookup("d", "name = local.via", lifecycle(condition("postcondition", 'self.name != ""'))),
      PENDING,
    ],
    [
      "another data source lies between",
      via + lookup("e", "name = local.via") + lookup("d", "depends_on = [data.cloud_lookup.e]"),
      undefined,
    ],
  ])("if %s", async (_, text, reason) => {
    const p = await cloudProject(thing("a") + text);
    const { plan, diagnostics } = await p.apply();
    expect([problems(diagnostics), reasonOf(plan)]).toEqual([[], reason]);
    expect(p.cloud.log.at(-1).startsWith("look up")).toBe(reason !== undefined);
    expect(p.stored()["data.cloud_lookup.d"].result).toMatch(/^found/);
  });

  test("a pending delete counts", async () => {
    const text = (count) => thing("a", `count = ${count}`) + lookup("d", "depends_on = [cloud_thing.a]");
    expect(reasonOf(await cleanPlan((await appliedProject(text(2))).use(text(1))))).toBe(PENDING);
  });

  test("a change in another instance of its own module does not", async () => {
    const files = (count) => ({
      "main.tf": block('module "m"', 'source = "./m"', `count = ${count}`),
      "m/main.tf": thing("a") + lookup("d", "depends_on = [cloud_thing.a]"),
    });
    const plan = await cleanPlan((await appliedProject(files(1))).use(files(2)));
    expect(Object.keys(actions(plan)).filter((address) => address.includes("data."))).toEqual([
      "module.m[1].data.cloud_lookup.d",
    ]);
  });
});

describe("P: placeholders", () => {
  const inUnknownModule = (text) =>
    cloudProject({
      "main.tf": seed() + block('module "m"', 'source = "./m"', FOR_SEED, 'text = "x"'),
      "m/main.tf": `variable "text" {}\n${text}`,
    });

  test("a mistake is reported in this round", async () => {
    const p = await inUnknownModule(thing("a", "size = var.text + 1"));
    expect(problems((await p.plan()).diagnostics)).toEqual([expect.stringMatching(/^error m\/main.tf:3/)]);
  });

  test("conditions are not checked, as they are for a deferred instance", async () => {
    const guard = (name) => lifecycle(condition("precondition", `${name} == "other"`));
    const p = await inUnknownModule(thing("a", guard("var.text")));
    expect(reasons(await cleanPlan(p))).toEqual({ "module.m[*].cloud_thing.a[*]": "instance_count_unknown" });
    p.use(
      `variable "text" { default = "x" }\n${seed()}${thing("a", FOR_SEED)}${thing("b", "depends_on = [cloud_thing.a]", guard("var.text"))}`,
    );
    expect(errors((await p.plan()).diagnostics)).toEqual(["Condition of a resource failed"]);
  });

  test("a resource is unknown, and a single one has the type of its schema", async () => {
    const p = await inUnknownModule(thing("a") + block('resource "terraform_data" "b"', "input = cloud_thing.a"));
    const input = (await cleanPlan(p)).deferred.at(-1).change.after.entries.get("input");
    expect([input.kind, [...input.type.attributes.keys()]]).toEqual([
      "unknown",
      ["id", "name", "secret", "size", "zone"],
    ]);
  });
});

describe("-target and -replace", () => {
  const text =
    thing("base") + thing("a", "count = 2", "size = cloud_thing.base.id") + thing("user", "size = cloud_thing.a[0].id");

  test("a target brings what it needs, and nothing else", async () => {
    const p = await cloudProject(text);
    await p.apply({ targets: ["cloud_thing.a[1]"] });
    expect(Object.keys(p.stored()).sort()).toEqual(["cloud_thing.a[1]", "cloud_thing.base"]);
  });

  test("a targeted destroy takes what depends on the target", async () => {
    const p = await appliedProject(text);
    await p.apply({ mode: "destroy", targets: ["cloud_thing.a"] });
    expect([Object.keys(p.stored()), p.cloud.log[0]]).toEqual([["cloud_thing.base"], "delete user"]);
  });

  test("an orphan outside the targets is kept", async () => {
    const p = await appliedProject(thing("a") + thing("b"));
    expect(actions(await cleanPlan(p.use(""), { targets: ["cloud_thing.a"] }))).toEqual({ "cloud_thing.a": "delete" });
  });

  test("-replace replaces the instance that it names, and warns if it needs a key", async () => {
    const p = await appliedProject(text);
    const { plan, diagnostics } = await p.plan({ replace: ["cloud_thing.a[1]", "cloud_thing.a"] });
    expect(plan.changes.filter(({ action }) => action !== "no-op")).toMatchObject([
      { address: { key: 1 }, action: "delete-then-create", reason: "replace_by_request" },
    ]);
    expect(problems(diagnostics)).toEqual(["warning: -replace matches nothing"]);
    expect(diagnostics[0].detail).toContain("as in cloud_thing.a[0].");
  });
});
