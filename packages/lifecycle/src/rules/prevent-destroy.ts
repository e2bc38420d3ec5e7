import { type Diagnostic, failed, type Outcome } from "@planwalk/diagnostics";
import { isReplace } from "@planwalk/plans/internal";
import { instanceError } from "../report.ts";
import type { Planned, Subject } from "../subject.ts";

/** `prevent_destroy` refuses a delete, and a replacement too. A deferred one is judged when its round comes. */
export function unlessProtected(subject: Subject, planned: Outcome<Planned>): Outcome<Planned> {
  if (!planned.ok || planned.value.deferred) return planned;
  const { action } = planned.value.change;
  if (action !== "delete" && !isReplace(action)) return planned;
  return failed([...planned.diagnostics, refusal(subject, action === "delete" ? "delete" : "replace")]);
}

function refusal(subject: Subject, verb: string): Diagnostic {
  const detail =
    `This plan would ${verb} ${subject.address.text}, which has prevent_destroy = true. ` +
    "Remove that setting, or use -target to leave the instance out.";
  return instanceError(subject, "Instance is protected from destruction", detail, subject.rangeOf([]));
}
