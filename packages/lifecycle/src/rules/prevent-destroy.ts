import type { Diagnostic } from "@planwalk/diagnostics";
import { type Action, isReplace } from "@planwalk/plans";
import { instanceError, NOTHING_WRONG } from "../report.ts";
import type { Subject } from "../subject.ts";

/** `prevent_destroy` refuses a delete, and a replacement too. */
export function refuseDestruction(subject: Subject, action: Action): readonly Diagnostic[] {
  if (action !== "delete" && !isReplace(action)) return NOTHING_WRONG;
  const detail =
    `This plan would ${action === "delete" ? "delete" : "replace"} ${subject.address.text}, which has ` +
    "prevent_destroy = true. Remove that setting, or use -target to leave the instance out.";
  return [instanceError(subject, "Instance is protected from destruction", detail, subject.rangeOf([]))];
}
