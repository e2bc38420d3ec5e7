import type { Diagnostic } from "@planwalk/diagnostics";
import type { PlanResult } from "@planwalk/providers/internal";
import { planProblems } from "@planwalk/schema";
import { type Value, withoutMarksDeep } from "@planwalk/values/internal";
import { NOTHING_WRONG } from "../report.ts";
import { withSensitivity } from "../rules/sensitivity.ts";
import type { Subject } from "../subject.ts";
import { blame, blameEach } from "./blame.ts";
import { typeProblems, writeOnlyProblems } from "./object.ts";

/** A plan is an object of the schema's type, with its write-only attributes null. Nobody is excused from this. */
export function checkPlanShape(subject: Subject, planned: Value): readonly Diagnostic[] {
  const { block } = subject.schema;
  const wrongType = typeProblems(block, planned);
  if (wrongType.length > 0) return blameEach(subject, "plan", wrongType);
  if (planned.kind === "null") return [blame(subject, "plan", "no object is planned, though one is configured")];
  return blameEach(subject, "plan", writeOnlyProblems(block, planned));
}

/**
 * A plan holds what the configuration says, or the prior value where the provider takes the two for the same, and is
 * free only in computed attributes. The legacy SDK cannot keep to this, and is forgiven.
 */
export function checkPlanFollowsConfig(
  subject: Subject,
  prior: Value,
  config: Value,
  plan: PlanResult,
): readonly Diagnostic[] {
  if (plan.legacy) return NOTHING_WRONG;
  const { block } = subject.schema;
  const problems = planProblems(block, withoutMarksDeep(prior), withoutMarksDeep(config), plan.value);
  if (problems.length === 0) return NOTHING_WRONG;
  return blameEach(subject, "plan", problems, [prior, config, withSensitivity(block, plan.value, config)]);
}
