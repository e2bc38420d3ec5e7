import type { Cause } from "@planwalk/deferring";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { refreshObject } from "@planwalk/lifecycle/internal";
import type { Change } from "@planwalk/plans";
import { decodeObject, storeObject } from "@planwalk/states";
import { identical } from "@planwalk/values";
import { storedObjectIn } from "../basics/stored-object.ts";
import { mayAsk } from "../walk/unknown-provider.ts";
import type { Walk } from "../walk/walk.ts";
import type { Progress } from "./progress.ts";

/** Refreshes an object that was planned from the state. It gives the cause if its change must be planned again. */
export async function verifyObject(
  progress: Progress,
  walk: Walk,
  change: Change,
): Promise<OrFailed<Cause | undefined>> {
  const { reporter } = walk;
  const stored = storedObjectIn(progress.state, change);
  if (!stored) return undefined;
  const provider = await walk.provider(change.provider);
  const found =
    provider &&
    mayAsk(provider, reporter) &&
    walk.subjectOf(change.address, change.provider, provider.provider, change.deposedKey);
  const planned = found && reporter.take(decodeObject(stored, found.schema));
  if (!found || !planned) return FAILED;

  const subject = { ...found, deferralAllowed: true };
  const answer = await walk.slots.run(async () => !reporter.mustStop() && refreshObject(subject, planned));
  if (!answer) return FAILED;
  const cause = { kind: "drift", subject: subject.address.text, range: subject.rangeOf([]), unknowns: [] } as const;
  // A change of this round may cure the failure. If it does not, the next plan reports it.
  if (!answer.ok && answer.diagnostics.every(({ code }) => code === "from-provider")) return cause;
  const refreshed = reporter.take(answer);
  if (!refreshed) return FAILED;
  const { object, deferred } = refreshed;
  if (deferred || !object || !identical(object.value, planned.value)) return cause;
  progress.state.setObject(change.address, change.provider, storeObject(object, subject.schema), change.deposedKey);
  return undefined;
}
