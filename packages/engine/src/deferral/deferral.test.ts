import { describe, expect, test } from "vitest";
import {
  appliedProject,
  block,
  cloudProject,
  deferringPlan,
  defers,
  errors,
  FOR_SEED,
  lifecycle,
  lookup,
  nameIn,
  seed,
  thing,
  token,
} from "../testing/cloud.ts";
import { actions, problems, reasons } from "../testing/project.ts";

const importing = (id) => block("import", "to = cloud_thing.a", `id = ${id}`);
const output = (name, value) => block(`output "${name}"`, `value = ${value}`);

describe("what is tracked", () => {
  test("an instance keeps the change that it would have had", async () => {
    const p = await appliedProject(thing("a", 'size = "1"'));
    defers(p.cloud, "plan", ["a"]);
    const plan = await deferringPlan(p.use(thing("a", 'size = "2"')));
    expect(plan.changes).toEqual([]);
    expect(plan.deferred.map(({ change }) => [change.action, change.after.entries.get("size").value])).toEqual([
      ["update", "2"],
    ]);
  });

  test("an unknown expansion has a placeholder change, as known as its arguments", async () => {
    const p = await cloudProject(seed() + thing("a", FOR_SEED, "size = each.key") + lookup("b", FOR_SEED));
    const plan = await deferringPlan(p);
    expect(reasons(plan)).toEqual({
      "cloud_thing.a[*]": "instance_count_unknown",
      "data.cloud_lookup.b[*]": "instance_count_unknown",
    });
    const { entries } = plan.deferred.find(({ change }) => change.action === "create").change.after;
    expect([entries.get("name").value, entries.get("size").kind]).toEqual(["a", "unknown"]);
  });

  test("an unknown module counts even when it is empty", async () => {
    const p = await cloudProject({
      "main.tf": seed() + block('module "m"', 'source = "./m"', FOR_SEED),
      "m/main.tf": "",
    });
    const plan = await deferringPlan(p);
    expect([plan.complete, plan.deferredModules.map(({ address }) => address.text)]).toEqual([false, ["module.m[*]"]]);
  });
});

describe("reasons", () => {
  test.each([
    ["read", "absent_prereq"],
    ["plan", "resource_config_unknown"],
    ["plan", "provider_config_unknown"],
  ])("a provider may defer a %s with %s", async (method, reason) => {
    const p = await appliedProject(thing("a"));
    defers(p.cloud, method, ["a"], reason);
    expect(reasons(await deferringPlan(p))).toEqual({ "cloud_thing.a": reason });
  });

  test("a provider may defer the read of a data source", async () => {
    const p = await cloudProject(lookup("a"));
    defers(p.cloud, "readData", ["a"]);
    const plan = await deferringPlan(p);
    expect([reasons(plan), plan.priorState.isEmpty]).toEqual([{ "data.cloud_lookup.a": "absent_prereq" }, true]);
  });

  test("a provider may defer an import", async () => {
    const p = await cloudProject(thing("a") + importing('"x"'));
    p.cloud.objects.set("x", { name: "a" });
    defers(p.cloud, "import", ["x"]);
    const { plan } = await p.apply();
    expect([reasons(plan), p.stored(), p.cloud.log]).toEqual([{ "cloud_thing.a": "absent_prereq" }, {}, []]);
  });

  test("a provider may defer an opening, and the rest of the round is still applied", async () => {
    const p = await cloudProject(token("t") + thing("a", "secret = ephemeral.cloud_token.t.result") + thing("b"));
    defers(p.cloud, "openEphemeral", ["t"]);
    const { plan, diagnostics } = await p.apply();
    expect([problems(diagnostics), reasons(plan)]).toEqual([[], { "cloud_thing.a": "deferred_prereq" }]);
    expect(p.cloud.log).toEqual(["create b"]);
  });

  test("an import with an unknown id waits, or is an error with deferral off", async () => {
    const p = await cloudProject(seed() + thing("a") + importing("terraform_data.seed.output[0]"));
    p.cloud.objects.set("a", { name: "a" });
    expect(errors((await p.plan({ allowDeferral: false })).diagnostics)).toEqual(["Import is not known yet"]);
    const { plans } = await p.converge();
    expect(plans.map(reasons)).toEqual([{ "cloud_thing.a": "resource_config_unknown" }, {}]);
    expect([p.stored()["cloud_thing.a"].id, p.cloud.log]).toEqual(["a", []]);
  });
});

describe("dependents", () => {
  test("one that depends through other values waits, even as a no-op", async () => {
    const p = await appliedProject(
      `${thing("a")}locals { via = cloud_thing.a.name }\n${thing("b", "size = local.via")}`,
    );
    defers(p.cloud, "read", ["a"]);
    const plan = await deferringPlan(p);
    expect(plan.deferred.map(({ reason, change }) => [reason, change.action])).toEqual([
      ["absent_prereq", "no-op"],
      ["deferred_prereq", "no-op"],
    ]);
  });

  test("an unknown expansion keeps its own reason", async () => {
    const p = await cloudProject(seed() + thing("a", FOR_SEED) + thing("b", "for_each = cloud_thing.a"));
    expect(reasons(await deferringPlan(p))["cloud_thing.b[*]"]).toBe("instance_count_unknown");
  });

  test("prevent_destroy does not refuse a replacement that is only the guess of a deferred change", async () => {
    const rest =
      thing("a", FOR_SEED) + thing("db", 'zone = cloud_thing.a["a"].id', lifecycle("prevent_destroy = true"));
    const p = await appliedProject(seed() + rest);
    const { status, diagnostics } = await p.use(seed(2) + rest).converge();
    expect([status, errors(diagnostics), p.cloud.log]).toEqual(["complete", [], []]);
  });

  test("prevent_destroy refuses that replacement once it is certain", async () => {
    const rest = (zone) =>
      thing("a", FOR_SEED) + thing("db", `zone = cloud_thing.a["${zone}"].id`, lifecycle("prevent_destroy = true"));
    const p = await appliedProject(seed() + rest("a"));
    const { status, rounds } = await p.use(seed(2) + rest("b")).converge();
    expect([status, rounds, p.cloud.log]).toEqual(["failed", 2, []]);
  });
});

describe("a deferral outside the configuration", () => {
  test("defers every change", async () => {
    const p = await appliedProject(thing("old") + thing("same"));
    const { plan } = await p.use(thing("new") + thing("same") + lookup("d")).apply({ deferredBy: "component.net" });
    expect(Object.keys(reasons(plan)).sort()).toEqual([
      "cloud_thing.new",
      "cloud_thing.old",
      "cloud_thing.same",
      "data.cloud_lookup.d",
    ]);
    expect([plan.changes, p.cloud.log]).toEqual([[], []]);
    expect(plan.deferred[0].causes).toMatchObject([{ kind: "external", subject: "component.net" }]);
  });

  test("leaves even an empty plan incomplete", async () => {
    expect((await deferringPlan(await cloudProject(""), { deferredBy: "component.net" })).complete).toBe(false);
  });
});

describe("the value of what is deferred", () => {
  test("is the planned one of the reader's own module instance", async () => {
    const p = await cloudProject({
      "main.tf": block('module "m"', 'source = "./m"', 'for_each = toset(["x", "y"])', "name = each.key"),
      "m/main.tf": `variable "name" {}\n${thing("a", "name = var.name")}${thing("b", "size = cloud_thing.a.name")}`,
    });
    defers(p.cloud, "plan", ["x", "y"]);
    const readers = (await deferringPlan(p)).deferred.filter(({ reason }) => reason === "deferred_prereq");
    expect(readers.map(({ change }) => change.after.entries.get("size").value)).toEqual(["x", "y"]);
  });

  test("is unknown and ephemeral for an ephemeral instance, which is never listed", async () => {
    const p = await cloudProject(
      token("t") + token("many", FOR_SEED) + seed() + thing("a", "secret = ephemeral.cloud_token.t.result"),
    );
    defers(p.cloud, "openEphemeral", ["t"]);
    expect(Object.keys(reasons(await deferringPlan(p)))).toEqual(["cloud_thing.a"]);
    const asked = p.cloud.callsOf("plan").find((request) => nameIn(request) === "a");
    expect(asked.config.entries.get("secret").kind).toBe("unknown");
    p.use(token("t") + output("o", "ephemeralasnull(ephemeral.cloud_token.t.result)"));
    expect((await deferringPlan(p)).outputs).toMatchObject([{ deferred: true, after: { marks: [] } }]);
    p.use(token("t") + thing("a", "size = ephemeral.cloud_token.t.result"));
    expect(errors((await p.plan()).diagnostics)).toEqual([expect.stringContaining("Ephemeral")]);
  });
});

describe("a deferred change does nothing", () => {
  test("it is not applied, and not even its drift is stored", async () => {
    const p = await appliedProject(thing("a", 'size = "1"'));
    const before = p.stored();
    p.cloud.objects.set("a-1", { name: "a", size: "drifted" });
    defers(p.cloud, "plan", ["a"]);
    await p.use(thing("a", 'size = "2"')).apply();
    expect([p.stored(), p.cloud.log]).toEqual([before, []]);
  });

  test("objects that an unknown expansion might claim are kept", async () => {
    const files = (version) => ({
      "main.tf": seed(version) + thing("a", FOR_SEED) + block('module "m"', 'source = "./m"', FOR_SEED),
      "m/main.tf": thing("b"),
    });
    const p = await appliedProject(files(1));
    const { plan } = await p.use(files(2)).apply();
    expect([Object.keys(actions(plan)), Object.keys(p.stored()).length, p.cloud.log]).toEqual([
      ["terraform_data.seed"],
      5,
      [],
    ]);
  });

  test("a failed expansion orphans nothing", async () => {
    const p = await appliedProject(`variable "n" { default = 2 }\n${thing("a", "count = var.n")}`);
    const { plan, diagnostics } = await p.plan({ variables: { n: -1 } });
    expect([errors(diagnostics), plan.changes]).toEqual([["Unusable count"], []]);
  });

  test("an output is planned as it evaluates, but the state keeps what it had", async () => {
    const size = output("size", "cloud_thing.a.size");
    const p = await appliedProject(thing("a", 'size = "1"') + size);
    const stored = () => Object.fromEntries([...p.state.outputs].map(([name, { value }]) => [name, value.value]));
    defers(p.cloud, "plan", ["a"]);
    const { plan } = await p.use(thing("a", 'size = "2"') + size + output("added", "cloud_thing.a.name")).apply();
    expect([plan.outputs.map(({ after }) => after.value), stored()]).toEqual([["a", "2"], { size: "1" }]);
    p.cloud.on = {};
    await p.apply();
    expect(stored()).toEqual({ size: "2", added: "a" });
  });
});

describe("with deferral off", () => {
  test.each([FOR_SEED, "count = length(terraform_data.seed.id)"])("%s is an error", async (repetition) => {
    const { plan, diagnostics } = await (await cloudProject(seed() + thing("a", repetition))).plan({
      allowDeferral: false,
    });
    expect(problems(diagnostics)).toEqual(["error main.tf:6: Instances are not known yet"]);
    expect(plan.deferred).toEqual([]);
  });

  test.each(["read", "plan", "readData", "openEphemeral"])("a provider that defers %s is blamed", async (method) => {
    const p = await appliedProject(thing("a") + lookup("a") + token("a"));
    defers(p.cloud, method, ["a"]);
    const { plan, diagnostics } = await p.plan({ allowDeferral: false });
    expect([plan.errored, plan.deferred]).toEqual([true, []]);
    expect(diagnostics.map(({ detail }) => detail)).toEqual([expect.stringContaining("hashicorp/cloud")]);
  });
});

describe("a provider whose configuration is partly unknown", () => {
  const at = (endpoint) => block('provider "cloud"', `endpoint = ${endpoint}`, 'password = "known"');
  const UNKNOWN = seed() + at("terraform_data.seed.output[0]");

  test("gets it as it is, and its creates are planned and applied", async () => {
    const p = await cloudProject(UNKNOWN + thing("a"));
    const { plan } = await p.apply();
    const { entries } = p.cloud.callsOf("configure")[0].config;
    expect([entries.get("endpoint").kind, entries.get("password").value]).toEqual(["unknown", "known"]);
    expect([plan.complete, p.cloud.log]).toEqual([true, ["create a at a"]]);
  });

  test("is not asked to refresh, read, import or open", async () => {
    const p = await appliedProject(thing("b") + thing("gone"));
    const plan = await deferringPlan(
      p.use(UNKNOWN + thing("a") + importing('"x"') + thing("b") + lookup("c") + token("t")),
    );
    expect(reasons(plan)).toEqual({ "cloud_thing.a": "provider_config_unknown" });
    expect(actions(plan)).toMatchObject({
      "cloud_thing.b": "no-op",
      "cloud_thing.gone": "delete",
      "data.cloud_lookup.c": "read",
    });
    expect(["read", "readData", "import", "openEphemeral"].flatMap(p.cloud.callsOf)).toEqual([]);
  });

  test.each([
    ["the value is the time", at("timestamp()"), {}],
    ["deferral is off", UNKNOWN, { allowDeferral: false }],
  ])("is asked all the same if %s", async (_, provider, options) => {
    const p = await appliedProject(thing("a"));
    p.cloud.on.read = ({ prior }) => ({ value: prior, diagnostics: [] });
    const plan = await deferringPlan(p.use(provider + thing("a")), options);
    expect([plan.complete, p.cloud.callsOf("read").length]).toEqual([true, 1]);
  });
});
