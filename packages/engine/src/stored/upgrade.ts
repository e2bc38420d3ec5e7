import type { InstanceAddress } from "@planwalk/addrs";
import { type Subject, upgradeObject } from "@planwalk/lifecycle";
import { decodeObject, type LiveObject, type State, type StoredObject, storeObject } from "@planwalk/states";
import type { Block } from "../program/block.ts";
import type { Pass } from "../run/pass.ts";
import { subjectFor } from "../run/subjects.ts";

/** Puts an object into the state in its provider's current form. It gives nothing after an error. */
export type Upgrade = (subject: Subject, stored: StoredObject) => Promise<LiveObject | undefined>;

export function upgradingIn(pass: Pass, state: State): Upgrade {
  return async (subject, stored) => {
    const object = pass.run.take(await upgradeObject(subject, stored));
    if (object) state.setObject(subject.address, subject.providerAddress, storeObject(object, subject.schema));
    return object;
  };
}

/**
 * Rule: a stored object that an expression may read is upgraded or is an error. It never passes for unknown. Tells
 * whether all of these can now be read.
 */
export async function makeReadable(
  pass: Pass,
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
  const provider = await pass.provider(block.provider);
  if (!provider) return false;
  const upgraded = await pass.run.slots.map(outdated, ({ address, stored }) => {
    const subject = subjectFor(pass, address, block.provider, provider.provider);
    return subject && upgrade(subject, stored);
  });
  return !upgraded.includes(undefined);
}
