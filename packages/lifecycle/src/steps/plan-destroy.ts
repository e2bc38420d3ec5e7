import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import type { Change } from "@planwalk/plans";
import { blockType } from "@planwalk/schema/internal";
import type { LiveObject } from "@planwalk/states";
import { nullValue, type Value, withoutMarksDeep } from "@planwalk/values/internal";
import { endStepWith, startStep } from "../announce.ts";
import { blame } from "../contract/blame.ts";
import { checkIdentity, presentIdentity } from "../contract/identity.ts";
import { diagnosticsOf } from "../contract/reply.ts";
import { joined, okUnless } from "../report.ts";
import { unlessProtected } from "../rules/prevent-destroy.ts";
import { changeOf, type Planned, type Subject } from "../subject.ts";

const noObject = (subject: Subject): Value => nullValue(blockType(subject.schema.block));

/** Without an object there is nothing to do. A provider has a say only if it asks for one. */
export async function planDestroy(
  subject: Subject,
  prior: LiveObject | undefined,
  { preventDestroy }: { readonly preventDestroy: boolean },
): Promise<Outcome<Planned>> {
  const nothing = noObject(subject);
  if (!prior) return ok({ change: changeOf(subject, "no-op", nothing, nothing) });
  const refused = startStep(subject, "plan", prior.value);
  if (refused.length > 0) return failed(refused);

  const details = { private: prior.private, beforeIdentity: prior.identity };
  const change = changeOf(subject, "delete", prior.value, nothing, details);
  const planned = subject.capabilities.planDestroy ? await consultProvider(subject, change) : ok({ change });
  return endStepWith(subject, "plan", preventDestroy ? unlessProtected(subject, planned) : planned, nothing, "delete");
}

/** The provider may object, defer or add private data, but what it plans must be null. */
async function consultProvider(subject: Subject, change: Change): Promise<Outcome<Planned>> {
  const reply = await subject.provider.plan({
    type: subject.address.resource.type,
    prior: withoutMarksDeep(change.before),
    proposed: change.after,
    config: change.after,
    private: change.private,
    identity: change.beforeIdentity,
    meta: subject.meta,
    deferralAllowed: subject.deferralAllowed,
  });
  const said = diagnosticsOf(subject, reply, "configuration", change.before);
  if (hasErrors(said)) return failed(said);
  if (reply.deferred) return ok({ change, deferred: reply.deferred }, said);
  if (reply.value.kind !== "null")
    return failed([...said, blame(subject, "plan", "an object is planned for a delete")]);
  return okUnless(joined(said, checkIdentity(subject, "plan", reply.identity)), {
    change: { ...change, private: reply.private, afterIdentity: presentIdentity(reply.identity) },
  });
}

/** Forgetting drops an object from the state and leaves the real one alone, so the provider is not asked. */
export function planForget(subject: Subject, prior: LiveObject | undefined): Change {
  const nothing = noObject(subject);
  return changeOf(subject, prior ? "forget" : "no-op", prior?.value ?? nothing, nothing);
}
