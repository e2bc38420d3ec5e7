import { type Diagnostic, failed, type Outcome } from "@planwalk/diagnostics";
import { isReplace } from "@planwalk/plans/internal";
import { instanceError } from "../report.ts";
import type { Planned, Subject } from "../subject.ts";

/** `prevent_destroy` refuses a delete, and a replacement too, unless that is only the guess of a provider that defers. */
export function unlessProtected(subject: Subject, planned: Outcome<Planned>): Outcome<Planned> {
  if (!planned.ok) return planned;
  const { change, deferred } = planned.value;
  if (change.action !== "delete" && (deferred || !isReplace(change.action))) return planned;
  return failed([...planned.diagnostics, protectedFrom(subject, change.action === "delete" ? "delete" : "replace")]);
}

export function protectedFrom(subject: Subject, verb: "delete" | "replace"): Diagnostic {
  const detail =
    `This plan would ${verb} ${subject.address.text}, which has prevent_destroy = true. ` +
    "Remove that setting, or use -target to leave the instance out.";
  return instanceError(subject, "Instance is protected from destruction", detail, subject.rangeOf([]));
}
