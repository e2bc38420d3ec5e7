import { expect, test } from "vitest";
import { block, cloudProject, condition, errors, failure, lifecycle, lookup, thing } from "../testing/cloud.ts";

const check = (test, ...lines) =>
  block('check "c"', lookup("d", ...lines), condition("assert", `data.cloud_lookup.d.result ${test}`));
const statuses = (results) => Object.fromEntries(results.map(({ configAddress, status }) => [configAddress, status]));

test("the data source is read while planning, and again after all changes", async () => {
  const p = await cloudProject(check('!= ""') + thing("a") + thing("b", "size = cloud_thing.a.id"));
  await p.apply();
  expect(p.cloud.log).toEqual(["look up d", "create a", "create b", "look up d"]);
});

test("it is read only during apply if it depends on a change", async () => {
  const p = await cloudProject(check('!= ""', "depends_on = [cloud_thing.a]") + thing("a"));
  const { plan } = await p.apply();
  expect([p.cloud.log, statuses(plan.checks), statuses(p.state.checkResults)]).toEqual([
    ["create a", "look up d"],
    { "check.c": "unknown" },
    { "check.c": "pass" },
  ]);
});

test.each([
  ["assertion", '== ""', undefined],
  ["read", '!= ""', () => failure("Down")],
])("a failed %s only warns", async (_, test, readData) => {
  const p = await cloudProject(check(test) + thing("a"));
  p.cloud.on.readData = readData;
  const { diagnostics } = await p.apply();
  expect(diagnostics.map(({ severity }) => severity)).toEqual(["warning", "warning"]);
  expect([statuses(p.state.checkResults), "cloud_thing.a" in p.stored()]).toEqual([{ "check.c": "fail" }, true]);
});

test("the results of all conditions go into the plan and the state", async () => {
  const p = await cloudProject(
    block('variable "v"', "default = 1", condition("validation", "var.v > 0")) +
      thing("a", lifecycle(condition("postcondition", 'self.id != "none"'))) +
      block('output "o"', "value = 1", condition("precondition", "var.v == 1")),
  );
  const { plan } = await p.apply();
  expect(statuses(plan.checks)).toEqual({ "var.v": "pass", "cloud_thing.a": "unknown", "output.o": "pass" });
  expect(statuses(p.state.checkResults)).toEqual({ "var.v": "pass", "cloud_thing.a": "pass", "output.o": "pass" });
});

test.each(["size = data.cloud_lookup.d.result", "depends_on = [data.cloud_lookup.d]"])(
  "nothing outside the block can have %s",
  async (line) => {
    const p = await cloudProject(check('!= ""') + thing("a", line));
    expect(errors((await p.apply()).diagnostics)).toEqual(["Data source out of reach"]);
  },
);
