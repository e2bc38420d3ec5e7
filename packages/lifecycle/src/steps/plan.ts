import { failed, hasErrors, type Outcome } from "@planwalk/diagnostics";
import { isReplace } from "@planwalk/plans/internal";
import { blockType } from "@planwalk/schema/internal";
import type { LiveObject } from "@planwalk/states";
import { nullValue } from "@planwalk/values";
import { endStepWith, startStep } from "../announce.ts";
import { following } from "../report.ts";
import { ignoringChanges } from "../rules/ignore-changes.ts";
import { unlessProtected } from "../rules/prevent-destroy.ts";
import { unlessKept } from "../rules/skip-destroy.ts";
import type { Desired, Planned, Subject } from "../subject.ts";
import { acceptPlan } from "./accept-plan.ts";
import { askForPlan } from "./ask-for-plan.ts";
import { planReplacement } from "./plan-replacement.ts";
import { validateInstance } from "./validate.ts";

/** Works out the change that takes a managed instance from its prior object to its configuration. */
export async function planInstance(
  subject: Subject,
  desired: Desired,
  prior: LiveObject | undefined,
): Promise<Outcome<Planned>> {
  // The configuration is validated as written, so `ignore_changes` hides no mistake.
  const validation = await validateInstance(subject, desired.config);
  if (hasErrors(validation)) return failed(validation);
  const refused = startStep(subject, "plan", prior?.value);
  if (refused.length > 0) return failed([...validation, ...refused]);

  const { block } = subject.schema;
  // A tainted object is beyond repair, so its successor is planned from nothing.
  const from = prior?.status === "ready" ? prior : { value: nullValue(blockType(block)) };
  const config = ignoringChanges(block, desired, from.value);
  const answer = await askForPlan(subject, from, config);
  let planned = answer.ok
    ? following(answer.diagnostics, acceptPlan(subject, { desired, prior, from, config }, answer.value))
    : answer;
  if (planned.ok && from === prior && isReplace(planned.value.change.action))
    planned = following(planned.diagnostics, await planReplacement(subject, desired.config, planned.value));
  planned = unlessKept(subject, desired, prior, planned);
  if (desired.preventDestroy) planned = unlessProtected(subject, planned);

  const change = planned.ok ? planned.value.change : undefined;
  return following(validation, endStepWith(subject, "plan", planned, change?.after, change?.action));
}
