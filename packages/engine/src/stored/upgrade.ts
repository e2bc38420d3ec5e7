import type { InstanceAddress } from "@planwalk/addrs";
import { FAILED, type OrFailed, type Reporter } from "@planwalk/diagnostics/internal";
import { type Subject, upgradeObject } from "@planwalk/lifecycle/internal";
import { decodeObject, type LiveObject, type State, type StoredObject, storeObject } from "@planwalk/states";
import type { Block } from "../program/block.ts";
import type { Walk } from "../walk/walk.ts";

/** Puts an object into the state in its provider's current form.  */
export type Upgrade = (subject: Subject, stored: StoredObject) => Promise<OrFailed<LiveObject>>;

export function upgradingIn(reporter: Reporter, state: State): Upgrade {
  return async (subject, stored) => {
    const object = reporter.take(await upgradeObject(subject, stored));
    if (object) state.setObject(subject.address, subject.providerAddress, storeObject(object, subject.schema));
    return object;
  };
}

/**
 * Rule: a stored object that an expression may read is upgraded or is an error. It never passes for unknown. Tells
 * whether all of these can now be read.
 */
export async function makeReadable(
  walk: Pick<Walk, "provider" | "slots" | "subjectOf">,
  block: Block,
  state: State,
  addresses: readonly InstanceAddress[],
  upgrade: Upgrade,
): Promise<boolean> {
  const outdated = addresses.flatMap((address) => {
    const stored = state.instance(address)?.current;
    return stored && !decodeObject(stored, block.schema).ok ? [{ address, stored }] : [];
  });
  if (outdated.length === 0) return true;
  const addressOf = (address: InstanceAddress) =>
    (block.providerKey && state.instance(address)?.provider) || block.provider;
  const providers = await Promise.all(outdated.map(({ address }) => walk.provider(addressOf(address))));
  const upgraded = await walk.slots.map([...outdated.entries()], ([index, { address, stored }]) => {
    const provider = providers[index] ?? FAILED;
    const subject = provider && walk.subjectOf(address, provider.address, provider.provider);
    return subject && upgrade(subject, stored);
  });
  return !upgraded.includes(FAILED);
}
