import type { Cause } from "@planwalk/deferring";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { refreshObject } from "@planwalk/lifecycle/internal";
import type { Change } from "@planwalk/plans";
import { decodeObject, storeObject } from "@planwalk/states";
import { identical, isSequence, nullValue, transform, type Value, withoutMarksDeep } from "@planwalk/values/internal";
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
  if (deferred || !object || !isAlike(object.value, planned.value)) return cause;
  const verified = storeObject({ ...object, value: planned.value }, subject.schema);
  progress.state.setObject(change.address, change.provider, verified, change.deposedKey);
  return undefined;
}

/** An older provider reads an argument that was never set back as empty, zero or false. That is no difference. */
function isAlike(a: Value, b: Value): boolean {
  const plainly = (value: Value) =>
    transform(withoutMarksDeep(value), (part) => (isEmpty(part) ? nullValue(part.type) : part));
  return identical(a, b) || identical(plainly(a), plainly(b));
}

function isEmpty(value: Value): boolean {
  if (isSequence(value)) return value.items.length === 0;
  if (value.kind === "map") return value.entries.size === 0;
  return "value" in value && (value.value === "" || value.value === false || value.value === 0);
}
