import { describe, expect, test } from "vitest";
import {
  appliedProject,
  block,
  cleanPlan,
  cloudProject,
  condition,
  errors,
  FOR_SEED,
  lifecycle,
  lookup,
  nameIn,
  seed,
  thing,
  token,
} from "../testing/cloud.ts";
import { actions } from "../testing/project.ts";
import { converge } from "./rounds.ts";

const LATE = thing("late", FOR_SEED);
const WAYS = [
  ["one command", {}],
  ["a chain of saved plans", { saved: true }],
];

describe.each(WAYS)("in %s", (_, way) => {
  test("a later round shows only the remaining work, and nothing is read or changed twice", async () => {
    const rest = LATE + thing("restless", "zone = uuid()") + thing("calm") + lookup("found");
    const p = await appliedProject(seed() + rest);
    const { plans } = await p.use(seed(2) + rest).converge(way);
    expect(Object.keys(actions(plans[1]))).toEqual(['cloud_thing.late["a"]', 'cloud_thing.late["b"]']);
    expect(p.cloud.log).toEqual(["look up found", "delete restless", "create restless"]);
    expect(p.cloud.callsOf("read").map(nameIn).sort()).toEqual(["calm", "late", "late", "restless"]);
  });

  test("a finished expansion keeps its keys", async () => {
    const main =
      seed() +
      thing("taken", 'for_each = toset([file("job")])') +
      thing("late", FOR_SEED, "size = length(cloud_thing.taken)");
    const p = await cloudProject({ "main.tf": main, job: "one" });
    p.cloud.on.apply = (_request, answer) => p.use({ "main.tf": main }) && answer();
    const { status } = await p.converge(way);
    expect([status, p.cloud.log]).toEqual(["complete", ["create taken", "create late", "create late"]]);
  });

  test("an impure local, argument and output have one value, and there is one plantimestamp()", async () => {
    const size = 'size = join(" ", [local.id, module.m.given, module.m.made, plantimestamp()])';
    const p = await cloudProject({
      "main.tf": `locals { id = uuid() }\n${seed()}${block('module "m"', 'source = "./m"', "v = uuid()")}${thing("early", size)}${thing("late", FOR_SEED, size)}`,
      "m/main.tf": 'variable "v" {}\noutput "given" { value = var.v }\noutput "made" { value = uuid() }',
    });
    let seconds = 0;
    p.host.clock.now = () => new Date(1000 * ++seconds);
    await p.converge(way);
    expect(p.stored()['cloud_thing.late["a"]'].size).toBe(p.stored()["cloud_thing.early"].size);
  });

  test("the move of an object under an unknown expansion shows in its own round", async () => {
    const p = await appliedProject(seed() + thing("old", 'name = "late"'));
    const moved = block("moved", "from = cloud_thing.old", 'to = cloud_thing.late["a"]');
    const { plans } = await p.use(seed(2) + LATE + moved).converge(way);
    expect(plans[1].changes[0].previousAddress.text).toBe("cloud_thing.old");
  });

  test("the state has the results of the conditions of every round", async () => {
    const checked = lifecycle(condition("postcondition", 'self.name != ""'));
    const p = await cloudProject(seed() + thing("early", checked) + thing("late", FOR_SEED, checked));
    await p.converge(way);
    expect(p.state.checkResults.map(({ status, objects }) => `${status} ${objects.length}`)).toEqual([
      "pass 1",
      "pass 2",
    ]);
  });
});

test("a data source that only configures a provider is read again", async () => {
  const login = block('data "cloud_lookup" "login"', "provider = cloud.plain", 'name = "login"');
  const providers =
    block('provider "cloud"', 'alias = "plain"') +
    block('provider "cloud"', "password = data.cloud_lookup.login.result");
  const p = await cloudProject(seed() + providers + login + LATE);
  await p.converge();
  expect(p.cloud.log).toEqual(["look up login", "look up login", "create late", "create late"]);
});

test("a refresh is complete in one round, and its outputs count the instances that exist", async () => {
  const count = block('output "n"', "value = length(cloud_thing.late)");
  const p = await appliedProject(thing("late", 'for_each = toset(["a"])'));
  const { status, rounds } = await p.use(seed() + LATE + count).converge({ mode: "refresh-only" });
  expect({ status, rounds, n: p.state.outputs.get("n").value.value }).toEqual({ status: "complete", rounds: 1, n: 1 });
});

test("a value that no plan knows ends the run with its cause", async () => {
  const { status, diagnostics } = await (await cloudProject(thing("a", "for_each = toset([uuid()])"))).converge();
  expect(status).toBe("deferred");
  expect(diagnostics[0].detail).toContain("cloud_thing.a[*] (main.tf:2) needs a value that no plan knows");
});

describe("an ephemeral value that two rounds read", () => {
  const SECRET = "secret = ephemeral.cloud_token.t.result";
  const secrets = (p) => p.cloud.callsOf("apply").map(({ config }) => config.entries.get("secret").value);

  test("stays open in one command, and closes at its end with its provider", async () => {
    const p = await cloudProject(seed() + token("t") + thing("early", SECRET) + thing("late", FOR_SEED, SECRET));
    await p.converge();
    expect(new Set(secrets(p)).size).toBe(1);
    expect(p.cloud.log.slice(2)).toEqual(["open t", "create early", "create late", "create late", "close t"]);
    expect(p.cloud.closed).toBe(p.cloud.started);
  });

  test("has its readers put in one round of saved plans", async () => {
    const p = await cloudProject(seed() + token("t") + thing("early", SECRET) + thing("late", FOR_SEED, SECRET));
    const { status, plans } = await p.converge({ saved: true });
    expect([status, Object.keys(actions(plans[0])), new Set(secrets(p)).size]).toEqual([
      "complete",
      ["terraform_data.seed"],
      1,
    ]);
  });

  const AWAITED =
    token("t") + thing("early", SECRET) + thing("late", "for_each = toset([cloud_thing.early.id])", SECRET);

  test("refuses a saved plan if one of them is awaited", async () => {
    expect(errors((await (await cloudProject(AWAITED)).plan()).diagnostics)).toEqual([
      "An ephemeral value would differ between rounds",
    ]);
  });

  test("refuses a plan that was made for one command and is applied outside it", async () => {
    const p = await cloudProject(AWAITED);
    const { plans } = await p.converge({ approve: () => false });
    expect(errors((await p.applyPlan(plans[0])).diagnostics)).toEqual([
      "An ephemeral value would differ between rounds",
    ]);
    expect(p.cloud.objects.size).toBe(0);
  });
});

test.each([
  ["the callbacks that took no run", (p) => ({ plan: () => p.plan(), apply: (plan) => p.applyPlan(plan) })],
  ["a planRound that drops the run", (p) => ({ planRound: () => p.plan(), applyRound: (plan) => p.applyPlan(plan) })],
])("%s fail at once, with what to change", async (_, callbacks) => {
  const p = await cloudProject(thing("a"));
  await expect(converge(callbacks(p))).rejects.toThrow(/planRound\(run\)/);
  expect([p.cloud.log, (await cleanPlan(p)).changes.length]).toEqual([[], 1]);
});
