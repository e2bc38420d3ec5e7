import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import type { Action, Change } from "@planwalk/plans/internal";
import type { Value } from "@planwalk/values";

/** A change that no provider has planned. */
export function plainChange(
  address: InstanceAddress,
  provider: ProviderAddress,
  action: Action,
  before: Value,
  after: Value,
): Change {
  return { address, previousAddress: address, provider, action, before, after, replacePaths: [] };
}
