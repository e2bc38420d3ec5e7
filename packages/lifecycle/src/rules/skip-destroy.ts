import { failed, type Outcome } from "@planwalk/diagnostics";
import { isReplace } from "@planwalk/plans/internal";
import type { LiveObject } from "@planwalk/states";
import { instanceError } from "../report.ts";
import type { Desired, Planned, Subject } from "../subject.ts";

/** With `destroy = false`, a replacement forgets the old object. One that only the state marks so is not replaced unasked. */
export function unlessKept(
  subject: Subject,
  { skipDestroy }: Desired,
  prior: LiveObject | undefined,
  planned: Outcome<Planned>,
): Outcome<Planned> {
  if (!(skipDestroy ?? prior?.skipDestroy) || !planned.ok || !isReplace(planned.value.change.action)) return planned;
  if (skipDestroy)
    return {
      ...planned,
      value: { ...planned.value, change: { ...planned.value.change, action: "create-then-forget" } },
    };
  if (planned.value.deferred) return planned;
  const detail =
    `This plan would replace ${subject.address.text}, which the state marks with skip_destroy. ` +
    "Say in its lifecycle block whether the old object goes, with destroy = true or destroy = false.";
  return failed([
    ...planned.diagnostics,
    instanceError(subject, "Object must not be destroyed", detail, subject.rangeOf([])),
  ]);
}
