import type { Change } from "@planwalk/plans";
import type { State, StoredObject } from "@planwalk/states";

/** Tells the objects of a state apart. */
export function objectKey({ address, deposedKey }: Pick<Change, "address" | "deposedKey">): string {
  return deposedKey === undefined ? address.text : `${address.text} ${deposedKey}`;
}

/** The current object at an address or, with a key, a deposed one. */
export function storedObjectIn(
  state: State,
  { address, deposedKey }: Pick<Change, "address" | "deposedKey">,
): StoredObject | undefined {
  const instance = state.instance(address);
  return deposedKey === undefined ? instance?.current : instance?.deposed.get(deposedKey);
}
