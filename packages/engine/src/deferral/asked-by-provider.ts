import { type Deferral, waitBecause } from "@planwalk/deferring/internal";
import type { Subject } from "@planwalk/lifecycle";
import type { ProviderDeferral } from "@planwalk/providers/internal";

/** Rule: a provider may defer a read, a plan, an import or an opening. If that is for its configuration, we know the cause. */
export function askedByProvider(
  subject: Subject,
  reason: ProviderDeferral | undefined,
  unready: Deferral | undefined,
): Deferral | undefined {
  if (!reason) return undefined;
  if (reason === "provider_config_unknown" && unready) return { reason, wait: unready.wait };
  return {
    reason,
    wait: waitBecause({ kind: "provider", subject: subject.address.text, range: subject.rangeOf([]), unknowns: [] }),
  };
}
