import type { InstanceAddress } from "@planwalk/addrs";
import { type Cause, type Wait, waitBecause } from "@planwalk/deferring";
import type { Unknown } from "@planwalk/eval";

const awaited = new WeakMap<Cause, readonly InstanceAddress[]>();

/** The wait for an unknown value. If it is unknown only because of something deferred, that is the root cause. */
export function waitForUnknowns(
  origin: Omit<Cause, "unknowns">,
  unknowns: readonly Unknown[],
  upstream: Wait | undefined,
): Wait {
  if (upstream && unknowns.length === 0) return upstream;
  const cause = { ...origin, unknowns: unknowns.map(({ text }) => text) };
  awaited.set(
    cause,
    unknowns.flatMap(({ instance }) => instance ?? []),
  );
  return waitBecause(cause, upstream);
}

/** The instances that must be applied before a cause can go away. */
export function awaitedBy(cause: Cause): readonly InstanceAddress[] {
  return awaited.get(cause) ?? [];
}
