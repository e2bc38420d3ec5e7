import { failed, type Outcome, ok } from "@planwalk/diagnostics";
import { isReplace } from "@planwalk/plans/internal";
import type { PlanResult, ProviderObject } from "@planwalk/providers/internal";
import type { LiveObject } from "@planwalk/states";
import { type Value, withoutMarksDeep } from "@planwalk/values/internal";
import { checkIdentity, presentIdentity } from "../contract/identity.ts";
import { checkPlanFollowsConfig } from "../contract/plan.ts";
import { NOTHING_WRONG } from "../report.ts";
import { chooseAction } from "../rules/action.ts";
import { ignoringLegacyChanges } from "../rules/ignore-changes.ts";
import { changedReplacePaths } from "../rules/replace-paths.ts";
import { withSensitivity } from "../rules/sensitivity.ts";
import { earlierIfSame } from "../rules/sharing.ts";
import { changeOf, type Desired, type Planned, type Subject } from "../subject.ts";

interface Question {
  readonly desired: Desired;
  readonly prior: LiveObject | undefined;
  /** What the provider planned from: the prior object, or null if there is none or it is tainted. */
  readonly from: ProviderObject;
  /** What the provider planned towards: the configuration after `ignore_changes`. */
  readonly config: Value;
}

/** Checks a provider's plan against the question that it answers, and makes a change of it. */
export function acceptPlan(subject: Subject, question: Question, plan: PlanResult): Outcome<Planned> {
  const { desired, prior, from, config } = question;
  const { deferred } = plan;
  const faults = deferred ? NOTHING_WRONG : checkPlanFollowsConfig(subject, from.value, config, plan);
  if (faults.length > 0) return failed(faults);

  const value = plan.legacy ? ignoringLegacyChanges(desired, withoutMarksDeep(from.value), plan.value) : plan.value;
  const replacePaths = changedReplacePaths(subject, plan.requiresReplace, from.value, value);
  if (!replacePaths.ok) return replacePaths;

  const after = earlierIfSame(prior?.value, withSensitivity(subject.schema.block, value, config));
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
