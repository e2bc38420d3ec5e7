import { joinWaits } from "@planwalk/deferring";
import { allOf, FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { type Evaluated, Instances } from "@planwalk/eval/internal";
import { objectValue, unknownValue } from "@planwalk/values/internal";
import { valueOfBlock } from "./members.ts";
import type { Members, StackInstance } from "./walk.ts";

/** The value of a `stack` block: the outputs of its instances. */
export async function embeddedValue(members: Members<StackInstance>): Promise<OrFailed<Instances>> {
  const results = allOf(await Promise.all(Array.from(members.byKey.values(), outputsOf)));
  if (!results) return FAILED;
  const values = results.map(({ value }) => value);
  return valueOfBlock(members, values, joinWaits([members.wait, ...results.map(({ wait }) => wait)]));
}

/** Waits for every component in its instances, and has no value of its own. */
export async function embeddedWhole(members: Members<StackInstance>): Promise<OrFailed<Instances>> {
  const cells = [...members.byKey.values()].flatMap((child) =>
    Array.from(child.names.wholes.values(), (named) => child.named(named)),
  );
  const results = allOf(await Promise.all(cells.map(({ promise }) => promise)));
  return (
    results &&
    Instances.of({ value: unknownValue(), wait: joinWaits([members.wait, ...results.map(({ wait }) => wait)]) })
  );
}

async function outputsOf(stack: StackInstance): Promise<OrFailed<Evaluated>> {
  const outputs = [...stack.node.outputs.values()];
  const results = allOf(await Promise.all(outputs.map((output) => stack.output(output).promise)));
  if (!results) return FAILED;
  const value = objectValue(outputs.map(({ name }, index) => [name, results[index]?.value ?? unknownValue()]));
  return { value, wait: joinWaits(results.map(({ wait }) => wait)) };
}
