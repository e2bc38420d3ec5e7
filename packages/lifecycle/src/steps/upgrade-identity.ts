import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { blockType } from "@planwalk/schema/internal";
import { describeProblem, type Json, type Value, valueFromJson } from "@planwalk/values/internal";
import { checkIdentity, presentIdentity } from "../contract/identity.ts";
import { diagnosticsOf } from "../contract/reply.ts";
import { instanceError, joined, okUnless } from "../report.ts";
import type { Subject } from "../subject.ts";

/** An identity has a schema version of its own, and the provider is asked only when that has risen. */
export async function upgradeIdentity(
  subject: Subject,
  identity: Json,
  version: number,
): Promise<Outcome<Value | undefined>> {
  const schema = subject.schema.identity;
  if (!schema) return ok(undefined);
  if (version === schema.version) {
    const decoded = valueFromJson(identity, blockType(schema.block));
    if (decoded.ok) return ok(decoded.value);
    const detail = `The stored identity of ${subject.address.text} does not fit its schema: ${describeProblem(decoded.problem)}.`;
    return failed([instanceError(subject, "Unreadable identity in the state", detail)]);
  }

  const reply = await subject.provider.upgradeIdentity({ type: subject.address.resource.type, version, identity });
  const said = diagnosticsOf(subject, reply, "state");
  if (hasErrors(said)) return failed(said);
  return okUnless(joined(said, checkIdentity(subject, "upgrade", reply.identity)), presentIdentity(reply.identity));
}
