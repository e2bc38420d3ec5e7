import type { Cause, Deferral, Wait } from "@planwalk/deferring/internal";
import type { Diagnostic } from "@planwalk/diagnostics";
import type { Unknown } from "@planwalk/eval";
import { waitForUnknowns } from "./causes.ts";

/**
 * Rule: a provider's failure that a pending change may cure is a deferral, shown with the provider's words. `pending` are
 * the changes that go ahead in this round, and `upstream` is there if any is deferred.
 */
export function curableFailure(
  origin: Pick<Cause, "subject" | "range">,
  said: readonly Diagnostic[],
  pending: readonly Unknown[],
  upstream: Wait | undefined,
): Deferral | undefined {
  const errors = said.filter(({ severity }) => severity === "error");
  if ((pending.length === 0 && !upstream) || errors.some(({ code }) => code !== "from-provider")) return undefined;
  const words = errors.map(({ summary, detail }) => (detail ? `${summary}: ${detail}` : summary)).join("\n");
  const own = waitForUnknowns({ ...origin, kind: "failure", words }, pending, undefined);
  return { reason: "absent_prereq", wait: upstream ? { upstream: [own, upstream] } : own };
}
