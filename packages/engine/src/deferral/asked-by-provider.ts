import { type Deferral, waitBecause } from "@planwalk/deferring/internal";
import type { Subject } from "@planwalk/lifecycle";
import type { ProviderDeferral } from "@planwalk/providers/internal";
import type { Readiness } from "./unready-provider.ts";

/** Rule: a provider may defer a read, a plan, an import or an opening. If that is for its configuration, we know the cause. */
export function askedByProvider(
  subject: Subject,
  reason: ProviderDeferral | undefined,
  { unready, deferral }: Readiness,
): Deferral | undefined {
  if (!reason) return undefined;
  if (reason === deferral?.reason) return deferral;
  const origin = { kind: "provider", subject: subject.address.text, range: subject.rangeOf([]), unknowns: [] } as const;
  if (reason === "provider_config_unknown" && unready) return { reason, wait: unready.wait };
  return { reason, wait: waitBecause(origin, unready?.wait) };
}
