import { describe, expect, test } from "vitest";
import { block, cleanPlan, cloudProject, errors, failure, idle, lookup, thing, token } from "../testing/cloud.ts";

describe("parallelism", () => {
  test.each([
    ["plan", 3],
    ["apply", 3],
    ["apply", 1],
  ])("%s runs %i calls at a time", async (method, parallelism) => {
    const p = await cloudProject(thing("a", "count = 5") + thing("b", "count = 5"), { parallelism });
    let [running, most] = [0, 0];
    p.cloud.on[method] = async (_, answer) => {
      most = Math.max(most, ++running);
      await idle();
      running--;
      return answer();
    };
    await p.apply();
    expect([most, p.cloud.objects.size]).toEqual([parallelism, 10]);
  });

  test("one slot is enough for providers that are configured from other objects", async () => {
    const provider = block(
      'provider "cloud"',
      'alias = "b"',
      "endpoint = data.cloud_lookup.d.name",
      "password = ephemeral.cloud_token.t.result",
    );
    const p = await cloudProject(
      thing("a") + lookup("d", "name = cloud_thing.a.id") + token("t") + provider + thing("b", "provider = cloud.b"),
      { parallelism: 1 },
    );
    await p.converge();
    await p.converge({ mode: "destroy" });
    expect(p.cloud.log.filter((line) => /create|delete/.test(line))).toEqual([
      "create a",
      "create b at a-1",
      "delete b at a-1",
      "delete a",
    ]);
  });
});

describe("cancellation", () => {
  test("the call in flight is asked to stop and its result is kept, and nothing more starts", async () => {
    const p = await cloudProject(thing("a", "count = 3"), { parallelism: 1 });
    const stopper = new AbortController();
    p.cloud.on.apply = async (_, answer) => {
      stopper.abort();
      await idle();
      return answer();
    };
    const { diagnostics } = await p.apply({ signal: stopper.signal });
    expect([errors(diagnostics), Object.keys(p.stored()), p.cloud.callsOf("stop").length]).toEqual([
      ["Cancelled"],
      ["cloud_thing.a[0]"],
      1,
    ]);
  });

  test("a plan that was cut short cannot be applied", async () => {
    const p = await cloudProject(thing("a", "count = 3"), { parallelism: 1 });
    const stopper = new AbortController();
    p.cloud.on.plan = (_, answer) => {
      stopper.abort();
      return answer();
    };
    const { plan } = await p.plan({ signal: stopper.signal });
    expect([errors((await p.applyPlan(plan)).diagnostics), p.cloud.log]).toEqual([["The plan cannot be applied"], []]);
  });

  test("a call whose start cannot be recorded is not made", async () => {
    const p = await cloudProject(thing("a", "count = 3"));
    const { diagnostics } = await p.apply({ recorder: { record: () => Promise.reject(new Error("Disk full")) } });
    expect([errors(diagnostics), p.cloud.log]).toEqual([["The state could not be stored"], []]);
  });

  test("a result is recorded and flushed before a dependent starts", async () => {
    const p = await cloudProject(thing("a") + thing("b", "depends_on = [cloud_thing.a]"));
    const told: string[] = [];
    const tell = (text: string) => new Promise((resolve) => setTimeout(resolve)).then(() => void told.push(text));
    await p.apply({
      recorder: { record: ({ kind, address }) => tell(`${kind} ${address.resource.name}`), flush: () => tell("flush") },
    });
    expect(told).toEqual(["start a", "result a", "flush", "start b", "result b", "flush"]);
  });

  test("no slot waits for a flush", async () => {
    const p = await cloudProject(thing("a", "count = 3"), { parallelism: 1 });
    const told = [];
    const flush = () => idle().then(() => void told.push("flushed"));
    await p.apply({ recorder: { record: ({ kind }) => void told.push(kind), flush } });
    expect(told.lastIndexOf("result")).toBeLessThan(told.indexOf("flushed"));
  });

  test("a state that cannot be stored stops the apply, and is still returned", async () => {
    const p = await cloudProject(thing("a", "count = 3"), { parallelism: 1 });
    const { diagnostics } = await p.apply({
      recorder: { record: ({ kind }) => (kind === "result" ? Promise.reject(new Error("Disk full")) : undefined) },
    });
    expect([errors(diagnostics), Object.keys(p.stored())]).toEqual([
      ["The state could not be stored"],
      ["cloud_thing.a[0]"],
    ]);
  });
});

describe("every provider is closed", () => {
  const TWO = block('provider "cloud"', 'alias = "b"') + thing("a") + thing("b", "provider = cloud.b");

  test.each(["validateConfig", "configure", "plan", "apply"])("when %s fails", async (method) => {
    const p = await cloudProject(TWO);
    p.cloud.on[method] = () => failure("No");
    await p.apply();
    expect(p.cloud.started).toBeGreaterThan(0);
    expect(p.cloud.closed).toBe(p.cloud.started);
  });

  test.each(["configure", "plan", "apply"])("when %s throws", async (method) => {
    const p = await cloudProject(TWO);
    p.cloud.on[method] = () => Promise.reject(new Error("Bug"));
    await expect(p.apply()).rejects.toThrow("Bug");
    await idle();
    expect(p.cloud.closed).toBe(p.cloud.started);
  });

  test("when one throws before another has been started", async () => {
    const late = block('provider "cloud"', 'alias = "b"', "endpoint = data.cloud_lookup.d.result");
    const p = await cloudProject(thing("a") + lookup("d") + late + thing("b", "provider = cloud.b"));
    p.cloud.on.plan = () => Promise.reject(new Error("Bug"));
    p.cloud.on.readData = (_, answer) => idle().then(answer);
    await expect(p.plan()).rejects.toThrow("Bug");
    await idle();
    await idle();
    expect(p.cloud.closed).toBe(p.cloud.started);
  });
});

describe("provider functions", () => {
  const required = block("terraform", block("required_providers", 'cloud = { source = "hashicorp/cloud" }'));
  const shout = (argument) => `provider::cloud::shout(${argument})`;

  test("nest, and are called once for the same arguments", async () => {
    const p = await cloudProject(required + thing("a", "count = 3", `size = ${shout(shout('"hi"'))}`));
    const plan = await cleanPlan(p);
    expect(plan.changes.map(({ after }) => after.entries.get("size").value)).toEqual(Array(3).fill("hi!!"));
    // Validating and planning each ask.
    expect(p.cloud.callsOf("callFunction")).toHaveLength(4);
  });

  test("wait for apply if an argument is unknown, and work inside try", async () => {
    const p = await cloudProject(
      required + thing("a") + thing("b", `size = try(${shout("cloud_thing.a.id")}, "fallback")`),
    );
    await p.apply();
    expect([p.stored()["cloud_thing.b"].size, p.cloud.callsOf("callFunction").length]).toEqual(["a-1!", 1]);
  });

  test.each([
    ['"hush"', true],
    ['sensitive("hush")', false],
  ])("an error for %s is shown: %s", async (argument, isShown) => {
    const p = await cloudProject(required + thing("a", `size = ${shout(argument)}`));
    p.cloud.on.callFunction = () => ({ error: { message: "hush is too quiet" }, diagnostics: [] });
    expect((await p.plan()).diagnostics.map(({ detail }) => detail.includes("hush"))).toEqual([isShown]);
  });
});
