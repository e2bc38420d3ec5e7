import { ANY_KEY, type InstanceKey } from "@planwalk/addrs";
import { awaitUnevaluated, type Evaluated, type Expanded, Instances, type ModuleInstance } from "@planwalk/eval";
import type { Block } from "../program/block.ts";
import { type Instance, instanceAt, unlistedInstances } from "./instance.ts";
import type { Pass } from "./pass.ts";

/**
 * Works on every instance of a block, a few at a time, and gives their values. All that the block refers to is awaited
 * first, since an instance that waited while it held a slot could block the very thing that it waits for.
 */
export async function eachInstance(
  pass: Pass,
  module: ModuleInstance,
  block: Block,
  expanded: Expanded,
  work: (instance: Instance) => Evaluated | Promise<Evaluated | undefined>,
): Promise<Instances | undefined> {
  const { run } = pass;
  const [ready, provider] = await Promise.all([
    awaitUnevaluated({ ...module.site, owner: block.resource }, block.sources),
    pass.provider(block.provider),
  ]);
  if (!ready || !provider) return undefined;

  const results = await run.slots.map(expanded.keys, (key) => {
    const instance = run.mustStop() ? undefined : instanceAt(pass, block, expanded, provider, key);
    return instance && work(instance);
  });
  if (results.includes(undefined)) return undefined;
  const values = new Map<InstanceKey, Evaluated | undefined>();
  expanded.keys.forEach((key, index) => void values.set(key, results[index]));
  if (values.has(ANY_KEY)) return unlistedInstances(block, { ...expanded, wait: values.get(ANY_KEY)?.wait });

  const at = (key: InstanceKey) => {
    const evaluated = values.get(key);
    if (!evaluated) throw new RangeError(`${block.address.text} has no instance ${String(key)}.`);
    return evaluated;
  };
  return new Instances(expanded.expansion, at, expanded.wait);
}
