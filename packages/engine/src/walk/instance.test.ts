import { mapParts, stringValue } from "@planwalk/values/internal";
import { describe, expect, test } from "vitest";
import {
  appliedProject,
  block,
  cleanPlan,
  cloudProject,
  condition,
  errors,
  failure,
  lifecycle,
  nameIn,
  thing,
} from "../testing/cloud.ts";
import { actions, problems } from "../testing/project.ts";

const KEEP_OLD = "create_before_destroy = true";
const echo = (text, ...lines) => block('provisioner "echo"', `text = ${text}`, ...lines);
const onDestroy = (text) => echo(text, "when = destroy");
const only = (p) => [...p.state.instances()][0];

describe("planning again during apply", () => {
  test.each([
    ["delete a,create a", []],
    ["create a,delete a", [lifecycle(KEEP_OLD)]],
  ])("keeps the order %s", async (order, lines) => {
    const p = await appliedProject(thing("a", ...lines));
    const { diagnostics } = await p.use(thing("a", 'zone = "2"', ...lines)).apply();
    expect([diagnostics, p.cloud.log.join(), only(p).deposed.size]).toEqual([[], order, 0]);
  });

  test("must agree with what the first plan knew", async () => {
    const p = await cloudProject(thing("a"));
    let plans = 0;
    p.cloud.on.plan = async (_, answer) => {
      const reply = await answer();
      const id = stringValue(`id-${++plans}`);
      return { ...reply, value: mapParts(reply.value, (part, name) => (name === "id" ? id : part)) };
    };
    const { diagnostics } = await p.apply();
    expect([errors(diagnostics).length, plans, p.cloud.log]).toEqual([1, 2, []]);
  });

  test("a reference to a missing key does not fix the other instances' values too early", async () => {
    const p = await cloudProject(
      thing("a", "count = 1") +
        thing("b", 'size = try(cloud_thing.a[1].id, "")') +
        `locals { early = try(cloud_thing.a[1].id, "") }\n` +
        thing("c", 'size = join(",", cloud_thing.a[*].id)'),
    );
    expect(problems((await p.apply()).diagnostics)).toEqual([]);
    expect(p.stored()["cloud_thing.c"].size).toBe(p.stored()["cloud_thing.a[0]"].id);
  });
});

describe("deposed objects", () => {
  const replaced = async (...lines) =>
    (await appliedProject(thing("a", lifecycle(KEEP_OLD)))).use(
      thing("a", 'zone = "2"', ...(lines.length ? lines : [lifecycle(KEEP_OLD)])),
    );
  const ids = (p) => [
    only(p).current?.attributes.id,
    ...[...only(p).deposed.values()].map(({ attributes }) => attributes.id),
  ];

  test("a create that leaves no object keeps the old one current", async () => {
    const p = await replaced();
    p.cloud.on.apply = () => failure("Full");
    expect([errors((await p.apply()).diagnostics), ids(p)]).toEqual([["Full"], ["a-1"]]);
  });

  test("so does a precondition that fails during apply", async () => {
    const p = await replaced(lifecycle(KEEP_OLD, condition("precondition", "timestamp() == path.module")));
    expect([errors((await p.apply()).diagnostics), ids(p)]).toEqual([["Condition of a resource failed"], ["a-1"]]);
  });

  test("a partial object is tainted, and the old one stays deposed", async () => {
    const p = await replaced();
    p.cloud.on.apply = async (_, answer) => ({ ...(await answer()), ...failure("Half") });
    await p.apply();
    expect([ids(p), only(p).current.status]).toEqual([["a-2", "a-1"], "tainted"]);
    p.cloud.on = {};
    await p.apply();
    expect([ids(p), [...p.cloud.objects.keys()]]).toEqual([["a-3"], ["a-3"]]);
  });

  test("one whose delete fails is refreshed and deleted by the next run, without provisioners", async () => {
    const p = await replaced(lifecycle(KEEP_OLD), onDestroy('"bye"'));
    p.cloud.on.apply = ({ planned }, answer) => (planned.kind === "null" ? failure("Busy") : answer());
    await p.apply();
    expect(ids(p)).toEqual(["a-2", "a-1"]);
    p.cloud.on = {};
    p.cloud.forget();
    const { plan } = await p.apply();
    expect(actions(plan)).toEqual({ "cloud_thing.a": "no-op", "cloud_thing.a (deposed)": "delete" });
    expect([p.cloud.callsOf("read").length, p.cloud.log, ids(p)]).toEqual([2, ["delete a"], ["a-2"]]);
  });

  test("a failure stops its dependents, and loses nothing else", async () => {
    const p = await cloudProject(thing("bad") + thing("user", "size = cloud_thing.bad.id") + thing("apart"));
    p.cloud.on.apply = (request, answer) => (nameIn(request) === "bad" ? failure("Full") : answer());
    expect([errors((await p.apply()).diagnostics), Object.keys(p.stored())]).toEqual([["Full"], ["cloud_thing.apart"]]);
  });
});

describe("provisioners", () => {
  test("run in order, on create or on destroy, and not on update", async () => {
    const text = (size) =>
      thing(
        "a",
        "count = 1",
        `size = ${size}`,
        echo('"one"'),
        onDestroy('join(" ", [self.id, count.index])'),
        echo('"two"'),
      );
    const p = await cloudProject(text(1));
    await p.apply();
    await p.use(text(2)).apply();
    await p.apply({ mode: "destroy" });
    expect(p.cloud.log).toEqual(["create a", "echo one", "echo two", "update a", "echo a-1 0", "delete a"]);
  });

  test("a failure taints, and none runs when the tainted object goes", async () => {
    const p = await cloudProject(thing("a", echo('"fail"'), echo('"next"'), onDestroy('"bye"')));
    await p.apply();
    expect(only(p).current.status).toBe("tainted");
    await p.apply({ mode: "destroy" });
    expect(p.cloud.log).toEqual(["create a", "echo fail", "delete a"]);
  });

  test("on_failure = continue does not excuse a mistake in the configuration", async () => {
    const p = await cloudProject(thing("a", echo("tonumber(self.id)", "on_failure = continue"), echo('"next"')));
    const { diagnostics } = await p.apply();
    expect([errors(diagnostics).length, p.cloud.log, only(p).current.status]).toEqual([1, ["create a"], "tainted"]);
  });

  test("on_failure = continue goes on", async () => {
    const p = await cloudProject(thing("a", echo('"fail"', "on_failure = continue"), echo('"next"')));
    await p.apply();
    expect([p.cloud.log.at(-1), only(p).current.status]).toEqual(["echo next", "ready"]);
  });

  test("a failure on destroy keeps the object", async () => {
    const p = await appliedProject(thing("a", onDestroy('"fail"')));
    await p.apply({ mode: "destroy" });
    expect([p.cloud.log, Object.keys(p.stored())]).toEqual([["echo fail"], ["cloud_thing.a"]]);
  });

  test("a connection overrides the resource's, argument by argument", async () => {
    const p = await cloudProject(
      thing(
        "a",
        block("connection", "host = self.id", 'user = "all"'),
        echo('"one"', block("connection", 'user = "own"')),
        echo('"two"'),
      ),
    );
    await p.apply();
    expect(p.cloud.log.slice(1)).toEqual(["echo one as own@a-1", "echo two as all@a-1"]);
  });

  test("output is hidden when the configuration is sensitive", async () => {
    const p = await cloudProject(thing("a", echo('sensitive("hush")'), echo('"plain"')));
    await p.apply();
    const lines = p.events.flatMap(({ line }) => line ?? []);
    expect([lines.includes("plain"), lines.join().includes("hush")]).toEqual([true, false]);
  });
});

describe("hooks", () => {
  const throwsOn = (type) => ({
    onEvent(event) {
      if (event.type === type && event.address.text === "cloud_thing.a" && event.step !== "plan") throw new Error("No");
    },
  });

  test("see the start and end of each step", async () => {
    const p = await cloudProject(thing("a", echo('"hi"')));
    await p.apply();
    await p.plan();
    const pair = (step) => [`step-start ${step}`, `step-end ${step}`];
    expect(p.events.map(({ type, step, line }) => `${type} ${step ?? line ?? ""}`.trim())).toEqual([
      ...["plan", "plan"].flatMap(pair),
      ...["step-start apply", "provision-start", "provision-output hi", "provision-end", "step-end apply"],
      ...["refresh", "plan"].flatMap(pair),
    ]);
  });

  test.each([
    ["step-start", ["cloud_thing.b"], 1],
    ["step-end", ["cloud_thing.a", "cloud_thing.b"], 1],
    ["provision-output", ["cloud_thing.a", "cloud_thing.b"], 0],
  ])("a failure on %s leaves %j in the state", async (type, stored, failures) => {
    const p = await cloudProject(thing("a", echo('"hi"')) + thing("b"));
    const { diagnostics } = await p.applyPlan(await cleanPlan(p), throwsOn(type));
    expect([Object.keys(p.stored()).sort(), errors(diagnostics).length]).toEqual([stored, failures]);
  });
});

describe("the new object", () => {
  const user = thing("user", "size = cloud_thing.a.name");

  test("is self and its own address, and dependents wait for its provisioners", async () => {
    const p = await cloudProject(
      thing("a", echo("self.id"), echo("cloud_thing.a.id"), lifecycle(condition("postcondition", 'self.id == "a-1"'))) +
        user,
    );
    expect([(await p.apply()).diagnostics, p.cloud.log]).toEqual([
      [],
      ["create a", "echo a-1", "echo a-1", "create user"],
    ]);
  });

  test("is stored if a postcondition fails, but its dependents never start", async () => {
    const p = await cloudProject(thing("a", lifecycle(condition("postcondition", 'self.id == "other"'))) + user);
    expect([errors((await p.apply()).diagnostics), Object.keys(p.stored())]).toEqual([
      ["Condition of a resource failed"],
      ["cloud_thing.a"],
    ]);
  });
});
