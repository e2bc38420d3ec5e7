import type { DeferralReason } from "@planwalk/deferring";
import { expectedValue } from "@planwalk/lifecycle/internal";
import type { Change } from "@planwalk/plans";
import type { BlockSchema } from "@planwalk/schema";
import type { Value } from "@planwalk/values";

/**
 * Rule: a provider that defers leaves what it has not computed null, but to an expression that is unknown. The plan shows
 * the answer as it was given.
 */
export function valueWhileDeferred(block: BlockSchema, reason: DeferralReason, { after }: Change): Value {
  return reason === "deferred_prereq" || after.kind !== "object" ? after : expectedValue(block, after);
}
