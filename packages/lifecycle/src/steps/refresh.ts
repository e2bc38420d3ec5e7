import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { normalizeLegacyValue } from "@planwalk/schema/internal";
import type { LiveObject } from "@planwalk/states";
import { withoutMarksDeep } from "@planwalk/values/internal";
import { endStepWith, startStep } from "../announce.ts";
import { blameEach } from "../contract/blame.ts";
import { checkIdentity } from "../contract/identity.ts";
import { storageProblems } from "../contract/object.ts";
import { diagnosticsOf } from "../contract/reply.ts";
import { liveObject } from "../live-object.ts";
import { joined } from "../report.ts";
import { withSensitivity } from "../rules/sensitivity.ts";
import { earlierIfSame } from "../rules/sharing.ts";
import type { Deferrable, Subject } from "../subject.ts";

/** No object means that it is gone. */
export type Refreshed = Deferrable<{ readonly object: LiveObject | undefined }>;

type ReadReply = Awaited<ReturnType<Subject["provider"]["read"]>>;

/** Asks the provider what the object is like now. If the provider defers, the object stays as it was. */
export async function refreshObject(subject: Subject, live: LiveObject): Promise<Outcome<Refreshed>> {
  const refused = startStep(subject, "refresh", live.value);
  if (refused.length > 0) return failed(refused);
  const reply = await subject.provider.read({
    type: subject.address.resource.type,
    prior: withoutMarksDeep(live.value),
    private: live.private,
    identity: live.identity,
    meta: subject.meta,
    deferralAllowed: subject.deferralAllowed,
  });
  const outcome = accept(subject, live, reply);
  return endStepWith(subject, "refresh", outcome, outcome.ok ? outcome.value.object?.value : undefined);
}

function accept(subject: Subject, live: LiveObject, reply: ReadReply): Outcome<Refreshed> {
  const said = diagnosticsOf(subject, reply, "configuration", live.value);
  if (hasErrors(said)) return failed(said);
  if (reply.deferred) return ok({ object: live, deferred: reply.deferred }, said);

  const { block } = subject.schema;
  const faults = joined(
    blameEach(subject, "refresh", storageProblems(block, reply.value)),
    checkIdentity(subject, "refresh", reply.identity),
  );
  if (faults.length > 0) return failed(joined(said, faults));
  if (reply.value.kind === "null") return ok({ object: undefined }, said);

  // This reply does not say whether it is from the legacy SDK, which writes null for "no blocks".
  const value = earlierIfSame(live.value, withSensitivity(block, normalizeLegacyValue(block, reply.value), live.value));
  return ok({ object: liveObject({ value, private: reply.private, identity: reply.identity }, live) }, said);
}
