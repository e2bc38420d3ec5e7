import { failed, type Outcome } from "@planwalk/diagnostics";
import { isReplace } from "@planwalk/plans/internal";
import type { LiveObject } from "@planwalk/states";
import { instanceError } from "../report.ts";
import type { Planned, Subject } from "../subject.ts";

/** An object that OpenTofu stored with `skip_destroy` is never deleted, so it cannot be replaced. */
export function unlessKept(
  subject: Subject,
  prior: LiveObject | undefined,
  planned: Outcome<Planned>,
): Outcome<Planned> {
  if (!prior?.skipDestroy || !planned.ok || planned.value.deferred || !isReplace(planned.value.change.action))
    return planned;
  const detail =
    `This plan would replace ${subject.address.text}, which the state marks with skip_destroy. ` +
    'To leave the old object as it is and create another, forget it first with "planwalk state rm".';
  return failed([
    ...planned.diagnostics,
    instanceError(subject, "Object must not be destroyed", detail, subject.rangeOf([])),
  ]);
}
