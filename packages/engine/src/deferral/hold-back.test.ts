import { objectsAtStake } from "@planwalk/plans/internal";
import { describe, expect, test } from "vitest";
import {
  appliedProject,
  block,
  cleanPlan,
  errors,
  FOR_SEED,
  lifecycle,
  lookup,
  seed,
  thing,
} from "../testing/cloud.ts";
import { actions, reasons } from "../testing/project.ts";

const GUARD = lifecycle("prevent_destroy = true");
const KEEP_OLD = lifecycle("create_before_destroy = true");
const PROTECTED = ["Instance is protected from destruction"];
const LATE = thing("late", FOR_SEED);
const AFTER_LATE = "size = length(cloud_thing.late)";
const atStake = (plan) => objectsAtStake(plan).map(({ text }) => text);

test("a block's old keys wait for its deferred new ones", async () => {
  const server = (key) => thing("server", `for_each = toset(["${key}"])`, AFTER_LATE);
  const p = await appliedProject(seed() + LATE + server("one"));
  const plan = await cleanPlan(p.use(seed(2) + LATE + server("two")));
  expect(reasons(plan)['cloud_thing.server["one"]']).toBe("deferred_prereq");
  expect(atStake(plan)).toEqual(['cloud_thing.late["a"]', 'cloud_thing.late["b"]', 'cloud_thing.server["one"]']);
});

test("a data read does not wait for a delete that is held back", async () => {
  const rest =
    lookup("lead", "depends_on = [cloud_thing.team]") +
    thing("grant", "for_each = toset([data.cloud_lookup.lead.result])");
  const p = await appliedProject(thing("team", "count = 2") + rest);
  const { plan } = await p.use(thing("team", "count = 1") + rest).apply();
  expect([plan.complete, p.cloud.log, p.cloud.callsOf("read").length]).toEqual([
    true,
    ["look up lead", "delete team"],
    3,
  ]);
});

test("an old object outlives the deferred creates that will use its successor", async () => {
  const p = await appliedProject(seed() + thing("base", KEEP_OLD));
  await p
    .use(seed(2) + thing("base", 'zone = "2"', KEEP_OLD) + thing("late", FOR_SEED, "size = cloud_thing.base.id"))
    .converge();
  expect(p.cloud.log).toEqual(["create base", "create late", "create late", "delete base"]);
});

describe("prevent_destroy on a deferred object", () => {
  test.each([
    ["an instance", (zone) => thing("db", AFTER_LATE, `zone = "${zone}"`, GUARD), {}],
    ["an unknown expansion", (zone) => thing("db", FOR_SEED, `zone = "${zone}"`, GUARD), {}],
    ["a -replace", () => thing("db", FOR_SEED, GUARD), { replace: ['cloud_thing.db["a"]'] }],
  ])("fails the first plan if the replacement of %s is certain", async (_, db, options) => {
    const p = await appliedProject(seed() + LATE + db(1));
    const { diagnostics } = await p.use(seed(2) + LATE + db(2)).plan(options);
    expect([...new Set(errors(diagnostics))]).toEqual(PROTECTED);
  });

  test("keeps what it uses while its fate is open", async () => {
    const db = thing("db", AFTER_LATE, "zone = cloud_thing.net.id", GUARD);
    const p = await appliedProject(seed() + LATE + thing("net") + db);
    const { diagnostics } = await p.use(seed(2) + LATE + thing("net", 'zone = "2"') + db).converge();
    expect([errors(diagnostics), p.cloud.log]).toEqual([PROTECTED, []]);
  });
});

describe("a trigger", () => {
  const BY_IMAGE = lifecycle("replace_triggered_by = [cloud_thing.image]");
  const image = (size) => thing("image", `size = "${size}"`);
  const AWAITS_IMAGE = "for_each = toset([substr(data.cloud_lookup.gate.result, 0, 1)])";
  const GATE = lookup("gate", "depends_on = [cloud_thing.image]");

  test("waits with the instance that it would replace", async () => {
    const vm = thing("vm", FOR_SEED, BY_IMAGE);
    const p = await appliedProject(seed() + image(1) + vm);
    const { plan } = await p.use(seed(2) + image(2) + vm).apply();
    expect([reasons(plan)["cloud_thing.image"], p.cloud.log]).toEqual(["deferred_prereq", []]);
  });

  test("that is awaited taints it, so that even another run replaces it", async () => {
    const vm = GATE + thing("vm", AWAITS_IMAGE, BY_IMAGE);
    const p = await appliedProject(image(1) + vm);
    const { plan } = await p.use(image(2) + vm).apply();
    expect(plan.owedReplacements.map(({ text }) => text)).toEqual(['cloud_thing.vm["f"]']);
    expect(actions(await cleanPlan(p))['cloud_thing.vm["f"]']).toBe("delete-then-create");
  });

  test("that is awaited is refused if a taint would skip a destroy-time provisioner", async () => {
    const vm =
      GATE + thing("vm", AWAITS_IMAGE, BY_IMAGE, block('provisioner "echo"', "when = destroy", 'text = "bye"'));
    const p = await appliedProject(image(1) + vm);
    expect(errors((await p.use(image(2) + vm).plan()).diagnostics)).toEqual(["A triggered replacement cannot wait"]);
  });
});

test.each([
  ["is declined", { approve: (_plan, round) => round === 1 }],
  ["has used its rounds", { maxRounds: 1 }],
])("a run that %s says which -replace it still owes", async (_, options) => {
  const p = await appliedProject(seed() + LATE);
  const { diagnostics } = await p.use(seed(2) + LATE).converge({ ...options, replace: ['cloud_thing.late["a"]'] });
  expect(diagnostics.at(-1)).toMatchObject({
    summary: "Replacements are still owed",
    detail: expect.stringContaining('late["a"]'),
  });
});
