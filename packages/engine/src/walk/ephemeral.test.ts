import { stateToRecord } from "@planwalk/states";
import { expect, test } from "vitest";
import { appliedProject, block, cleanPlan, cloudProject, errors, failure, thing, token } from "../testing/cloud.ts";

const CHAIN =
  token("outer") +
  token("inner", "depends_on = [ephemeral.cloud_token.outer]") +
  thing("a", "secret = ephemeral.cloud_token.inner.result");
const OPEN = ["open outer", "open inner"];
const CLOSE = ["close inner", "close outer"];

test("they open afresh in each phase, and close in reverse order", async () => {
  const p = await cloudProject(CHAIN);
  await p.apply();
  expect(p.cloud.log).toEqual([...OPEN, ...CLOSE, ...OPEN, "create a", ...CLOSE]);
  expect(p.cloud.callsOf("apply")[0].config.entries.get("secret").value).toBe("hush-4");
});

test.each(["plan", "apply"])("they close after an error in %s", async (method) => {
  const p = await cloudProject(CHAIN);
  p.cloud.on[method] = () => failure("No");
  expect([errors((await p.apply()).diagnostics), p.cloud.log.slice(-4)]).toEqual([["No"], [...OPEN, ...CLOSE]]);
});

test.each(["plan", "apply"])("they close after an interrupt of %s", async (phase) => {
  const p = await cloudProject(CHAIN);
  const plan = await cleanPlan(p);
  const stopper = new AbortController();
  p.cloud.forget();
  p.cloud.on.openEphemeral = (_, answer) => {
    stopper.abort();
    return answer();
  };
  const { diagnostics } = await (phase === "plan"
    ? p.plan({ signal: stopper.signal })
    : p.applyPlan(plan, { signal: stopper.signal }));
  expect([errors(diagnostics), p.cloud.log]).toEqual([["Cancelled"], ["open outer", "close outer"]]);
});

test("one that configures a provider is open while that provider destroys", async () => {
  const provider = block('provider "cloud"', 'alias = "b"', "password = ephemeral.cloud_token.t.result");
  const p = await appliedProject(token("t") + provider + thing("a", "provider = cloud.b"));
  await p.apply({ mode: "destroy" });
  expect(p.cloud.log).toEqual(["open t", "close t", "open t", "delete a", "close t"]);
});

test("no ephemeral or write-only value reaches the plan or the state", async () => {
  const p = await cloudProject(`variable "key" { ephemeral = true }\n${CHAIN}${thing("b", "secret = var.key")}`);
  const { plan } = await p.apply({ variables: { key: "hush-key" } });
  const everything = (_, part) => (part instanceof Map ? [...part] : part);
  const kept = JSON.stringify(
    [plan.changes, plan.variables, stateToRecord(plan.priorState), stateToRecord(p.state)],
    everything,
  );
  expect([kept.includes("cloud_thing"), kept.includes("hush"), plan.applyTimeVariables]).toEqual([
    true,
    false,
    ["key"],
  ]);
});
