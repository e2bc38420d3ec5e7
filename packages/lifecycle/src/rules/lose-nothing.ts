import type { Action } from "@planwalk/plans/internal";
import type { ProviderObject } from "@planwalk/providers/internal";
import type { LiveObject } from "@planwalk/states";
import { liveObject } from "../live-object.ts";

/**
 * A failed apply loses nothing. Without an object in the answer, the prior one stays. A partial object is stored, and
 * tainted if it was being created, so that the next plan replaces it.
 */
export function objectAfterFailure(
  action: Action,
  prior: LiveObject | undefined,
  answer: ProviderObject | undefined,
): LiveObject | undefined {
  if (!answer || answer.value.kind === "null") return prior;
  const partial = liveObject(answer, prior);
  const status = action === "create" || !prior ? "tainted" : prior.status;
  return { ...partial, status, identity: partial.identity ?? prior?.identity };
}
