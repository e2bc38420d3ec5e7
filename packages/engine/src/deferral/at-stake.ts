import { ANY_KEY, type InstanceAddress } from "@planwalk/addrs";
import { type Change, isReplace } from "@planwalk/plans/internal";
import type { ObjectsBehind } from "./deferred-objects.ts";

/** Rule: a plan names the existing objects that a later round may destroy or replace. */
export function atStake(deferred: Change, objectsOf: ObjectsBehind): InstanceAddress[] {
  const { address, action } = deferred;
  const mayGo = address.key === ANY_KEY || action === "delete" || isReplace(action);
  return mayGo ? objectsOf(deferred).map((object) => object.address) : [];
}
