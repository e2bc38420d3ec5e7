import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import type { PlanResult, ProviderObject } from "@planwalk/providers/internal";
import { blockType, proposedValue, withoutWriteOnly } from "@planwalk/schema/internal";
import { unknownValue, type Value, withoutMarksDeep } from "@planwalk/values/internal";
import { typeProblems } from "../contract/object.ts";
import { checkPlanShape } from "../contract/plan.ts";
import { diagnosticsOf } from "../contract/reply.ts";
import { joined, okUnless } from "../report.ts";
import type { Subject } from "../subject.ts";

/** Proposes the configuration merged into the prior object, and gives the provider's answer, without marks. */
export async function askForPlan(subject: Subject, from: ProviderObject, marked: Value): Promise<Outcome<PlanResult>> {
  const { block } = subject.schema;
  const prior = withoutMarksDeep(from.value);
  const config = withoutMarksDeep(marked);
  const reply = await subject.provider.plan({
    type: subject.address.resource.type,
    prior,
    proposed: proposedValue(block, prior, config),
    config,
    private: from.private,
    identity: from.identity,
    meta: subject.meta,
    deferralAllowed: subject.deferralAllowed,
  });
  const said = diagnosticsOf(subject, reply, "configuration", from.value, marked);
  if (hasErrors(said)) return failed(said);
  if (!reply.deferred) return okUnless(joined(said, checkPlanShape(subject, reply.value)), reply);

  // A provider that defers promises nothing, so its answer is only made fit to show.
  const isUsable = reply.value.kind !== "null" && typeProblems(block, reply.value).length === 0;
  return ok(
    {
      ...reply,
      value: isUsable ? withoutWriteOnly(block, reply.value) : unknownValue(blockType(block)),
    },
    said,
  );
}
