import type { Deferral } from "@planwalk/deferring/internal";
import { memoised } from "@planwalk/eval/internal";
import type { Plan } from "@planwalk/plans";
import type { ConfiguredProvider } from "../walk/configure.ts";
import { waitForUnknowns } from "./causes.ts";

/** What a provider's configuration means for this round. */
export interface Readiness {
  /** Why it must not be asked about real objects yet, if it must not. */
  readonly unready?: Deferral | undefined;
  /** Why it will not be ready during the apply either. Otherwise its objects are planned from the state. */
  readonly deferral?: Deferral | undefined;
}

export type ProviderReadiness = (provider: ConfiguredProvider) => Readiness;

export const READY: Readiness = {};

/**
 * Rule: a provider whose configuration is partly unknown is asked about real objects only once it is known. An older one
 * takes an unknown argument for one that is not set, and would talk to its default endpoint.
 */
export function providerReadiness(mode: Plan["mode"]): ProviderReadiness {
  const never = (deferral: Deferral | undefined) => ({ unready: deferral, deferral });
  return memoised(({ setup, unknowns, wait, isGiven, isWhollyKnown, deferral }) => {
    if (deferral) return never(deferral);
    // Destroying and refreshing make nothing known.
    if (isWhollyKnown || (wait && unknowns.length === 0) || (mode !== "normal" && !isGiven))
      return never(wait && { reason: "deferred_prereq", wait });
    const origin = { kind: "provider_config", subject: setup.address.text, range: setup.block?.range } as const;
    const unready = { reason: "provider_config_unknown", wait: waitForUnknowns(origin, unknowns, wait) } as const;
    return wait || mode === "refresh-only" ? never(unready) : { unready };
  });
}
