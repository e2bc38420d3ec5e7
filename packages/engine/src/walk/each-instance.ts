import { ANY_KEY, type InstanceKey } from "@planwalk/addrs";
import { allOf, FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { awaitUnevaluated, type Evaluated, Instances } from "@planwalk/eval/internal";
import { type ExpandedBlock, type Instance, instanceAt, unlistedInstances } from "./instance.ts";
import { providersAt } from "./provider-instances.ts";
import type { Walk } from "./walk.ts";

/**
 * Works on every instance of a block, a few at a time, and gives their values. All that the block refers to is awaited
 * first, since an instance that waited while it held a slot could block the very thing that it waits for.
 */
export async function eachInstance(
  walk: Pick<Walk, "provider" | "slots" | "subjectOf" | "phase">,
  expanded: ExpandedBlock,
  work: (instance: Instance) => Evaluated | Promise<OrFailed<Evaluated>>,
  lastWait?: () => Promise<unknown> | undefined,
): Promise<OrFailed<Instances>> {
  const { module, block, keys } = expanded;
  const { reporter } = module.site;
  const [ready, shared] = await Promise.all([
    awaitUnevaluated({ ...module.site, owner: block.resource }, block.sources),
    block.providerKey ? undefined : walk.provider(block.provider),
  ]);
  if (!ready || shared === FAILED) return FAILED;
  const picked = shared ? [] : await providersAt(walk.provider, expanded, keys);
  if (!picked) return FAILED;
  const providers = new Map(picked.map((provider, index) => [keys[index], provider]));
  const last = lastWait?.();
  if (last) await last;

  const results = allOf(
    await walk.slots.map(keys, (key) => {
      const provider = shared ?? providers.get(key) ?? FAILED;
      const instance = provider && !reporter.mustStop() && instanceAt(walk, expanded, provider, key);
      return instance && work(instance);
    }),
  );
  if (!results) return FAILED;
  if (keys[0] === ANY_KEY) return unlistedInstances({ ...expanded, wait: results[0]?.wait });
  const values = new Map(keys.map((key, index) => [key, results[index]]));
  const at = (key: InstanceKey) => {
    const evaluated = values.get(key);
    if (!evaluated) throw new RangeError(`${block.address.text} has no instance ${String(key)}.`);
    return evaluated;
  };
  return new Instances(expanded.expansion, at, expanded.wait);
}
