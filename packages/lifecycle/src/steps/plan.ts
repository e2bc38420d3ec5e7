import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { isReplace } from "@planwalk/plans";
import type { PlanResult, ProviderObject } from "@planwalk/providers";
import { blockType } from "@planwalk/schema";
import type { LiveObject } from "@planwalk/states";
import { nullValue, type Value, withoutMarksDeep } from "@planwalk/values";
import { checkIdentity, presentIdentity } from "../contract/identity.ts";
import { checkPlanFollowsConfig } from "../contract/plan.ts";
import { endStepWith, startStep } from "../events.ts";
import { following, okUnless } from "../report.ts";
import { chooseAction } from "../rules/action.ts";
import { ignoringChanges, ignoringLegacyChanges } from "../rules/ignore-changes.ts";
import { refuseDestruction } from "../rules/prevent-destroy.ts";
import { changedReplacePaths } from "../rules/replace-paths.ts";
import { withSensitivity } from "../rules/sensitivity.ts";
import { changeOf, type Desired, type Planned, type Subject } from "../subject.ts";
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
  if (refused.length > 0) return following(validation, failed(refused));

  // A tainted object is beyond repair, so its successor is planned from nothing.
  const from = prior?.status === "ready" ? prior : { value: nullValue(blockType(subject.schema.block)) };
  const config = ignoringChanges(subject.schema.block, desired, from.value);
  const answer = await askForPlan(subject, from, config);
  let planned = answer.ok
    ? following(answer.diagnostics, toChange(subject, desired, prior, from, config, answer.value))
    : answer;

  if (planned.ok && from === prior && isReplace(planned.value.change.action)) {
    planned = following(planned.diagnostics, await planReplacement(subject, desired.config, planned.value));
  }
  if (planned.ok && desired.preventDestroy && !planned.value.deferred) {
    const refusal = refuseDestruction(subject, planned.value.change.action);
    planned = following(planned.diagnostics, okUnless(refusal, planned.value));
  }
  const change = planned.ok ? planned.value.change : undefined;
  return following(validation, endStepWith(subject, "plan", planned, change?.after, change?.action));
}

function toChange(
  subject: Subject,
  desired: Desired,
  prior: LiveObject | undefined,
  from: ProviderObject,
  config: Value,
  plan: PlanResult,
): Outcome<Planned> {
  const { deferred } = plan;
  const faults = deferred ? [] : checkPlanFollowsConfig(subject, from.value, config, plan);
  if (faults.length > 0) return failed(faults);

  const value = plan.legacy ? ignoringLegacyChanges(desired, withoutMarksDeep(from.value), plan.value) : plan.value;
  const replacePaths = changedReplacePaths(subject, plan.requiresReplace, from.value, value);
  if (!replacePaths.ok) return replacePaths;

  const after = withSensitivity(subject.schema.block, value, config);
  const { action, reason } = chooseAction(desired, prior, after, replacePaths.value);
  const isNew = action === "create" || isReplace(action);
  const badIdentity = checkIdentity(subject, "plan", plan.identity, isNew || deferred ? "is planned" : "exists");
  if (badIdentity.length > 0) return failed(badIdentity);

  const change = changeOf(subject, action, (prior ?? from).value, after, {
    reason,
    replacePaths: replacePaths.value,
    private: plan.private,
    beforeIdentity: from.identity,
    afterIdentity: presentIdentity(plan.identity),
  });
  return ok({ change, deferred });
}
