import { objectsAtStake } from "@planwalk/plans/internal";
import { mapParts, nullValue } from "@planwalk/values/internal";
import { describe, expect, test } from "vitest";
import {
  appliedProject,
  block,
  cleanPlan,
  cloudProject,
  defers,
  errors,
  failure,
  lifecycle,
  lookup,
  nameIn,
  thing,
} from "../testing/cloud.ts";
import { actions, reasons } from "../testing/project.ts";

const server = (...lines) => block('resource "terraform_data" "server"', ...lines);
const provider = (endpoint) => block('provider "cloud"', `endpoint = ${endpoint}`);
const BEHIND = provider("terraform_data.server.output");

describe("objects whose provider's configuration is unknown", () => {
  const contents = (size) =>
    BEHIND + thing("a", `size = "${size}"`) + thing("b", "size = cloud_thing.a.size") + thing("apart");
  const output = block('output "size"', "value = cloud_thing.a.size");

  test("are refreshed during the apply, and changed in the same round", async () => {
    const p = await appliedProject(server('input = "x"') + contents(1) + lookup("d"));
    const plan = await cleanPlan(p.use(server('input = "y"') + contents(2) + lookup("d")));
    expect([plan.complete, p.cloud.callsOf("read"), p.cloud.log]).toEqual([true, [], []]);
    await p.applyPlan(plan);
    expect([p.cloud.callsOf("read").length, p.cloud.log.sort()]).toEqual([
      3,
      ["look up d at y", "update a at y", "update b at y"],
    ]);
  });

  test("are put off with their dependents and outputs if that refresh finds something else", async () => {
    const p = await appliedProject(server('input = "x"') + contents(1) + output);
    p.cloud.objects.delete(p.stored()["cloud_thing.a"].id);
    const { deferred, run } = await p.applyPlan(await cleanPlan(p.use(server('input = "y"') + contents(2) + output)));
    expect(deferred.map(({ change }) => change.address.text)).toEqual(["cloud_thing.a", "cloud_thing.b"]);
    expect([p.cloud.log, p.state.outputs.get("size").value.value]).toEqual([[], "1"]);
    expect(actions(await cleanPlan(p, { run }))).toEqual({ "cloud_thing.a": "create", "cloud_thing.b": "update" });
  });

  test("converge when it is the time that their provider reads", async () => {
    const timed = `locals { now = timestamp() }\n${provider("local.now")}${thing("a")}`;
    const p = await appliedProject(timed);
    p.cloud.objects.clear();
    expect(await p.converge()).toMatchObject({ status: "complete", rounds: 2 });
    expect([p.cloud.objects.size, (await p.converge({ mode: "refresh-only" })).status]).toEqual([1, "complete"]);
  });

  test.each([
    ["are at stake when what holds them is replaced", [], []],
    [
      "refuse that replacement if they are guarded",
      [lifecycle("prevent_destroy = true")],
      ["Cannot replace under a deferred object"],
    ],
  ])("%s", async (_, guard, expected) => {
    const rest = BEHIND + thing("a", ...guard);
    const p = await appliedProject(server('input = "x"') + rest);
    defers(p.cloud, "plan", ["a"], "provider_config_unknown");
    const { plan, diagnostics } = await p.use(server('input = "x"', "triggers_replace = 2") + rest).plan();
    expect(errors(diagnostics)).toEqual(expected);
    if (expected.length === 0) expect(objectsAtStake(plan).map(({ text }) => text)).toEqual(["cloud_thing.a"]);
  });
});

test("what a deferring provider has not computed is unknown to expressions", async () => {
  const p = await cloudProject(
    [server(), thing("a"), `locals { name = "\${cloud_thing.a.id}-b" }\n`, thing("b", "size = local.name")].join(""),
  );
  p.cloud.on.plan = async (request, answer) => {
    const reply = await answer();
    const value = mapParts(reply.value, (part, name) => (name === "id" ? nullValue(part.type) : part));
    return nameIn(request) === "a" ? { ...reply, value, deferred: "absent_prereq" } : reply;
  };
  expect(errors((await p.apply()).diagnostics)).toEqual([]);
});

describe("a provider's failure", () => {
  const failsUntil = (p, method, isCured) => {
    p.cloud.on[method] = async (request, answer) => {
      const reply = await answer();
      const isAboutB = method === "configure" || (request.attributes?.name ?? nameIn(request)) === "b";
      return isAboutB && !isCured() ? { ...reply, ...failure("Not there") } : reply;
    };
  };

  test("to configure is a deferral while something that it reads has a change pending", async () => {
    const p = await cloudProject(
      server('input = "x"') + provider("terraform_data.server.input") + thing("b") + lookup("d"),
    );
    failsUntil(p, "configure", () => !p.state.isEmpty);
    const { status, plans } = await p.converge();
    expect(reasons(plans[0])).toEqual({ "cloud_thing.b": "absent_prereq", "data.cloud_lookup.d": "absent_prereq" });
    expect([status, plans[0].deferred[0].causes[0].words]).toEqual(["complete", "Not there"]);
  });

  test.each(["upgradeState", "read", "plan"])(
    "in %s is a deferral while its depends_on has a change pending",
    async (method) => {
      const b = thing("b", "depends_on = [cloud_thing.a]");
      const p = await appliedProject(thing("a") + b);
      failsUntil(p, method, () => p.cloud.log.length > 0);
      expect(errors((await p.plan()).diagnostics)).toEqual(["Not there"]);
      const { status, plans } = await p.use(thing("a", 'size = "2"') + b).converge();
      expect([status, reasons(plans[0])]).toEqual(["complete", { "cloud_thing.b": "absent_prereq" }]);
    },
  );

  test.each([
    ["to validate", "validateConfig", "depends_on = [cloud_thing.a]"],
    ["behind a mere reference", "plan", "size = cloud_thing.a.id"],
  ])("%s stays an error", async (_, method, link) => {
    const p = await cloudProject(thing("a") + thing("b", link));
    failsUntil(p, method, () => false);
    expect(errors((await p.plan()).diagnostics)).toEqual(["Not there"]);
  });
});

describe("a provider that defers with nothing left to apply", () => {
  async function waiting(patience) {
    const p = await cloudProject(thing("a") + thing("late"));
    const clock = { slept: 0 };
    defers(p.cloud, "plan", ["late"]);
    p.host.sleep = async (milliseconds) => {
      clock.slept += milliseconds;
      if (clock.slept >= patience) p.cloud.on = {};
    };
    return { p, clock, result: await p.converge() };
  }

  test("is asked again after a round that changed something, and the run says so", async () => {
    const { p, result } = await waiting(8000);
    expect(result).toMatchObject({ status: "complete", rounds: 2 });
    expect(p.events.filter(({ type }) => type === "waiting").map(({ address }) => address.text)).toEqual([
      "cloud_thing.late",
    ]);
  });

  test("is an error that names the instance after a minute, and at once in a first round", async () => {
    const { p, clock, result } = await waiting(Infinity);
    expect(result.diagnostics).toMatchObject([{ summary: "A provider keeps deferring", address: "cloud_thing.late" }]);
    expect(errors((await p.plan()).diagnostics)).toEqual(["A provider keeps deferring"]);
    expect(clock.slept).toBe(62_000);
  });
});

describe("a provider that is switched off with what it reads", () => {
  const files = `variable "n" { default = 1 }\n${server("count = var.n", 'input = "x"')}${provider("one(terraform_data.server[*].output)")}${thing("a", "count = var.n")}`;

  test.each(["normal", "destroy"])("deletes its objects where they are, and first, in a %s plan", async (mode) => {
    const p = await appliedProject(files);
    await p.converge({ mode, variables: { n: 0 }, saved: true });
    const ended = p.events.filter(({ type, step }) => type === "step-end" && step === "apply");
    expect(ended.map(({ address }) => address.text)).toEqual(["cloud_thing.a[0]", "terraform_data.server[0]"]);
    expect([p.cloud.log, p.state.isEmpty]).toEqual([["delete a at x"], true]);
  });
});
