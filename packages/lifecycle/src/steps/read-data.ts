import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import type { ActionReason, Change } from "@planwalk/plans/internal";
import type { Reply } from "@planwalk/providers/internal";
import { type BlockSchema, blockType, plannedDataValue, withoutWriteOnly } from "@planwalk/schema/internal";
import type { LiveObject } from "@planwalk/states";
import { nullValue, type Value, withoutMarksDeep } from "@planwalk/values/internal";
import { endStepWith, startStep } from "../announce.ts";
import { blame, blameEach } from "../contract/blame.ts";
import { storageProblems } from "../contract/object.ts";
import { diagnosticsOf } from "../contract/reply.ts";
import { liveObject } from "../live-object.ts";
import { joined } from "../report.ts";
import { withSensitivity } from "../rules/sensitivity.ts";
import { changeOf, type Deferrable, type Subject } from "../subject.ts";

type Read = Deferrable<{ readonly object: LiveObject }>;

/** All that is known before the provider answers: the configuration, with the computed attributes unknown and no write-only value. */
export function expectedValue(block: BlockSchema, config: Value): Value {
  return withoutWriteOnly(block, withSensitivity(block, plannedDataValue(block, withoutMarksDeep(config)), config));
}

/** The change for a data source that has to wait until apply. */
export function planRead(subject: Subject, config: Value, reason: ActionReason | undefined): Change {
  const { block } = subject.schema;
  return changeOf(subject, "read", nullValue(blockType(block)), expectedValue(block, config), { reason });
}

/** The configuration must be known and validated. The answer must be a known object of the schema's type. */
export async function readDataSource(subject: Subject, config: Value): Promise<Outcome<Read>> {
  const refused = startStep(subject, "apply", undefined, "read");
  if (refused.length > 0) return failed(refused);
  const reply = await subject.provider.readData({
    address: subject.address.text,
    type: subject.address.resource.type,
    config: withoutMarksDeep(config),
    meta: subject.meta,
    deferralAllowed: subject.deferralAllowed,
  });
  const outcome = accept(subject, config, reply);
  return endStepWith(subject, "apply", outcome, outcome.ok ? outcome.value.object.value : undefined, "read");
}

function accept(subject: Subject, config: Value, reply: Deferrable<Reply<{ readonly value: Value }>>): Outcome<Read> {
  const { block } = subject.schema;
  const { value, deferred } = reply;
  const said = diagnosticsOf(subject, reply, "configuration", config);
  if (hasErrors(said)) return failed(said);
  if (deferred) return ok({ object: liveObject({ value: expectedValue(block, config) }), deferred }, said);
  if (value.kind === "null") return failed([...said, blame(subject, "read", "the object came back null")]);
  const faults = blameEach(subject, "read", storageProblems(block, value));
  if (faults.length > 0) return failed(joined(said, faults));
  return ok({ object: liveObject({ value: withSensitivity(block, value, config) }) }, said);
}
