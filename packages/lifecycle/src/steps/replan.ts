import { failed, type Outcome, ok } from "@planwalk/diagnostics";
import { type Change, isReplace } from "@planwalk/plans/internal";
import type { LiveObject } from "@planwalk/states";
import { blame } from "../contract/blame.ts";
import { checkPromiseKept } from "../contract/promise.ts";
import { joined, okUnless } from "../report.ts";
import type { Desired, Subject } from "../subject.ts";
import { planInstance } from "./plan.ts";

/**
 * Just before a change is applied it is planned again, now with a known configuration. The answer must agree with what
 * was approved, except that an update may turn out to be needless. For a replacement this gives its create.
 */
export async function replanInstance(
  subject: Subject,
  desired: Desired,
  prior: LiveObject | undefined,
  approved: Change,
): Promise<Outcome<Change>> {
  if (approved.action === "no-op") return ok(approved);
  const expected = isReplace(approved.action) ? "create" : approved.action;
  // Whether to replace is settled, and it is too late to defer.
  const replanned = await planInstance(
    subject.deferralAllowed ? { ...subject, deferralAllowed: false } : subject,
    desired.preventDestroy || desired.forceReplace
      ? { ...desired, preventDestroy: false, forceReplace: undefined }
      : desired,
    expected === "create" ? undefined : prior,
  );
  if (!replanned.ok) return replanned;

  const { change } = replanned.value;
  if (change.action !== expected && !(expected === "update" && change.action === "no-op")) {
    const message = `the action was to be ${expected}, and is now ${change.action}`;
    return failed([...replanned.diagnostics, blame(subject, "final plan", message, change.replacePaths[0])]);
  }
  const broken = checkPromiseKept(subject, "final plan", approved.after, change.after);
  const { previousAddress, reason, importing } = approved;
  const isAsApproved = !importing && reason === change.reason && previousAddress.text === change.previousAddress.text;
  const final = isAsApproved ? change : { ...change, previousAddress, reason, importing };
  return okUnless(joined(replanned.diagnostics, broken), final);
}
