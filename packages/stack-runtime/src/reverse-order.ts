import type { ComponentAddress } from "@planwalk/addrs/internal";

export interface Ordered {
  readonly address: ComponentAddress;
  /** The blocks that its objects may still use. */
  readonly dependencies: Iterable<string>;
  readonly isLeaving: boolean;
  /** Tells whether it has let go of those. One that is leaving is told of a dependent that has not. */
  finish(unfinishedDependent: string | undefined): Promise<boolean> | boolean;
}

/** Finishes each instance that is leaving only after its dependents, and independent ones at the same time. */
export async function inReverseOrder(instances: readonly Ordered[]): Promise<void> {
  const members = new Map<string, Ordered[]>();
  const dependents = new Map<string, Set<string>>();
  for (const instance of instances) {
    const { blockText } = instance.address;
    const siblings = members.get(blockText) ?? [];
    siblings.push(instance);
    members.set(blockText, siblings);
    for (const needed of instance.dependencies)
      dependents.set(needed, (dependents.get(needed) ?? new Set<string>()).add(blockText));
  }

  const started = new Map<string, Promise<string | undefined> | undefined>();
  /** Gives the address of an instance of the block that is not finished. */
  function start(block: string): Promise<string | undefined> | undefined {
    if (started.has(block)) return started.get(block);
    // Dependencies from different rounds may contradict each other. The edge that would close a cycle is left out.
    started.set(block, undefined);
    const own = members.get(block) ?? [];
    const before = own.some(({ isLeaving }) => isLeaving)
      ? firstOf([...(dependents.get(block) ?? [])].map(start))
      : undefined;
    const results = own.map(async ({ address, isLeaving, finish }) =>
      (await finish(isLeaving ? await before : undefined)) ? undefined : address.text,
    );
    started.set(block, firstOf(results));
    return started.get(block);
  }
  await Promise.all([...members.keys()].map(start));
}

async function firstOf(results: readonly (Promise<string | undefined> | undefined)[]): Promise<string | undefined> {
  return (await Promise.all(results)).find((address) => address !== undefined);
}
