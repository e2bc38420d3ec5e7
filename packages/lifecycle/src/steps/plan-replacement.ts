import type { Outcome } from "@planwalk/diagnostics";
import { blockType } from "@planwalk/schema/internal";
import { nullValue, type Value } from "@planwalk/values";
import { checkIdentity, presentIdentity } from "../contract/identity.ts";
import { okUnless } from "../report.ts";
import { withSensitivity } from "../rules/sensitivity.ts";
import type { Planned, Subject } from "../subject.ts";
import { askForPlan } from "./ask-for-plan.ts";

/**
 * A replacement starts from nothing, so it is planned again: computed attributes are unknown once more, and
 * `ignore_changes` has nothing to keep. The first answer's private data goes along; its warnings are not repeated.
 */
export async function planReplacement(subject: Subject, config: Value, first: Planned): Promise<Outcome<Planned>> {
  const { block } = subject.schema;
  const { change } = first;
  const nothing = { value: nullValue(blockType(block)), private: change.private, identity: change.afterIdentity };
  const answer = await askForPlan(subject, nothing, config);
  if (!answer.ok) return answer;

  const plan = answer.value;
  const after = withSensitivity(block, plan.value, config);
  return okUnless(checkIdentity(subject, "plan", plan.identity, "is planned"), {
    change: { ...change, after, private: plan.private, afterIdentity: presentIdentity(plan.identity) },
    deferred: first.deferred ?? plan.deferred,
  });
}
