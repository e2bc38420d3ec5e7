import { type Deferral, type Deferrals, joinWaits, type Wait } from "@planwalk/deferring/internal";
import type { Subject } from "@planwalk/lifecycle";
import type { Change } from "@planwalk/plans";

/** Rule: what depends on something deferred is deferred too. An instance's own reason comes before those that it inherits. */
export function deferralOf(
  deferrals: Deferrals<Change>,
  { address, deposedKey }: Pick<Subject, "address" | "deposedKey">,
  own: Deferral | undefined,
  inputs: readonly (Wait | undefined)[],
): Deferral | undefined {
  const inherited = deferrals.waitFor(address, joinWaits(inputs), deposedKey);
  const wait = own ? joinWaits([own.wait, inherited]) : inherited;
  return wait && { reason: own?.reason ?? "deferred_prereq", wait };
}
