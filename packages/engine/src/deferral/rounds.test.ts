import { describe, expect, test } from "vitest";
import {
  appliedProject,
  block,
  cloudProject,
  defers,
  errors,
  FOR_SEED,
  lifecycle,
  seed,
  thing,
} from "../testing/cloud.ts";
import { actions, problems, reasons } from "../testing/project.ts";

const KEEP_OLD = "create_before_destroy = true";

describe("nothing is destroyed under a deferred object", () => {
  const user = thing("user", "size = cloud_thing.base.id");

  test("a delete waits for it", async () => {
    const p = await appliedProject(thing("base") + user);
    defers(p.cloud, "plan", ["user"]);
    const { plan } = await p.use(thing("user")).apply();
    expect([reasons(plan)["cloud_thing.base"], p.cloud.log]).toEqual(["deferred_prereq", []]);
  });

  test("a replacement waits, with all that is ordered after it", async () => {
    const rest = user + thing("other", "size = cloud_thing.base.id") + thing("apart");
    const p = await appliedProject(thing("base") + rest);
    defers(p.cloud, "plan", ["user"]);
    const { plan } = await p.use(thing("base", 'zone = "2"') + rest + thing("new")).apply();
    expect(actions(plan)).toEqual({ "cloud_thing.apart": "no-op", "cloud_thing.new": "create" });
    expect(p.cloud.log).toEqual(["create new"]);
  });

  const caused = (zone, ...lines) =>
    thing("base", `zone = "${zone}"`, ...lines) +
    thing("user", "count = length(cloud_thing.base.id) == 6 ? 1 : 0", "size = cloud_thing.base.id");

  test("a replacement that is itself the cause is refused, with the ways out", async () => {
    const p = await appliedProject(caused(1));
    const { diagnostics } = await p.use(caused(2)).converge();
    expect(problems(diagnostics)).toEqual(["error main.tf:1: Cannot replace under a deferred object"]);
    expect(diagnostics[0].detail).toMatch(/create_before_destroy.*-target='cloud_thing.base'/);
    expect(p.cloud.log).toEqual([]);
    await p.converge({ targets: ["cloud_thing.base"] });
    await p.converge();
    expect(p.cloud.log).toEqual(["delete base", "create base", "update user"]);
  });

  test("create_before_destroy then keeps the old object until its dependents have moved", async () => {
    const p = await appliedProject(caused(1, lifecycle(KEEP_OLD)));
    await p.use(caused(2, lifecycle(KEEP_OLD))).converge();
    expect(p.cloud.log).toEqual(["create base", "update user", "delete base"]);
  });
});

describe("rounds", () => {
  test("each link of a chain of unknown expansions takes one", async () => {
    const p = await cloudProject(
      seed() + thing("a", FOR_SEED) + thing("b", "for_each = toset(values(cloud_thing.a)[*].id)"),
    );
    expect(await p.converge()).toMatchObject({ status: "complete", rounds: 3 });
    expect(p.cloud.objects.size).toBe(4);
  });

  test("a targeted plan is incomplete, but is one round", async () => {
    const { status, plans } = await (await cloudProject(thing("a") + thing("b"))).converge({
      targets: ["cloud_thing.a"],
    });
    expect([status, plans.map(({ complete }) => complete)]).toEqual(["complete", [false]]);
  });

  test("each -replace address is replaced once, in the first round that can", async () => {
    const rest = thing("a", FOR_SEED, "name = each.key") + thing("early");
    const p = await appliedProject(seed() + rest);
    await p.use(seed(2) + rest).converge({ replace: ["cloud_thing.early", 'cloud_thing.a["b"]'] });
    expect(p.cloud.log).toEqual(["delete early", "create early", "delete b", "create b"]);
  });

  test("a round that would make no progress is not applied", async () => {
    const p = await cloudProject(thing("stuck") + thing("restless", "size = uuid()"));
    defers(p.cloud, "plan", ["stuck"]);
    const { status, rounds, diagnostics } = await p.converge();
    expect([status, rounds, p.cloud.log]).toEqual(["failed", 2, ["create restless"]]);
    expect(errors(diagnostics)).toEqual(["A provider keeps deferring"]);
  });

  test("the last round allowed is applied, and then it gives up", async () => {
    const p = await cloudProject(seed() + thing("a", FOR_SEED));
    const { status, diagnostics } = await p.converge({ maxRounds: 1 });
    expect([status, Object.keys(p.stored())]).toEqual(["deferred", ["terraform_data.seed"]]);
    expect(diagnostics[0].detail).toContain("terraform_data.seed.output");
  });
});

describe("replace_triggered_by across rounds", () => {
  const BY_TRIGGER = "replace_triggered_by = [cloud_thing.trigger]";
  const trigger = (size) => thing("trigger", `size = ${size}`);

  test.each([
    ["instance", thing("a", FOR_SEED) + thing("b", "depends_on = [cloud_thing.a]", lifecycle(BY_TRIGGER)), 1],
    ["expansion", thing("b", FOR_SEED, lifecycle(BY_TRIGGER)), 2],
  ])("a deferred %s is replaced later for a trigger of this round", async (_, rest, replaced) => {
    const p = await appliedProject(seed() + trigger(1) + rest);
    await p.use(seed(2) + trigger(2) + rest).converge();
    expect(p.cloud.log.filter((line) => line === "create b")).toHaveLength(replaced);
  });

  test("so is one that is held back under a deferred object", async () => {
    const rest = thing("b", lifecycle(BY_TRIGGER, KEEP_OLD)) + thing("user", FOR_SEED, "depends_on = [cloud_thing.b]");
    const p = await appliedProject(seed() + trigger(1) + rest);
    await p.use(seed(2) + trigger(2) + rest).converge();
    expect(p.cloud.log).toEqual(["update trigger", "create b", "delete b"]);
  });

  test.each([
    ["instance", []],
    ["expansion", [FOR_SEED]],
  ])("a deferred trigger that turns out not to change replaces no %s", async (_, lines) => {
    const rest = thing("a", FOR_SEED) + trigger('cloud_thing.a["a"].id') + thing("b", ...lines, lifecycle(BY_TRIGGER));
    const p = await appliedProject(seed() + rest);
    const { status } = await p.use(seed(2) + rest).converge();
    expect([status, p.cloud.log]).toEqual(["complete", []]);
  });
});

test("a destroy plan defers nothing for an unknown expansion", async () => {
  const p = await appliedProject(seed() + thing("a", FOR_SEED) + block('output "n"', "value = length(cloud_thing.a)"));
  const { rounds } = await p.use(seed(2) + thing("a", FOR_SEED)).converge({ mode: "destroy" });
  expect([rounds, p.state.isEmpty, p.cloud.objects.size]).toEqual([1, true, 0]);
});
