import type { Change } from "@planwalk/plans";
import type { State, StoredObject } from "@planwalk/states";

/** The current object at an address or, with a key, a deposed one. */
export function storedObjectIn(
  state: State,
  { address, deposedKey }: Pick<Change, "address" | "deposedKey">,
): StoredObject | undefined {
  const instance = state.instance(address);
  return deposedKey === undefined ? instance?.current : instance?.deposed.get(deposedKey);
}
