import type { ProviderSource } from "@planwalk/addrs";
import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import type { LiveObject, StoredObject } from "@planwalk/states";
import { markPaths } from "@planwalk/values/internal";
import { blame, blameEach } from "../contract/blame.ts";
import { checkIdentity } from "../contract/identity.ts";
import { storageProblems } from "../contract/object.ts";
import { diagnosticsOf } from "../contract/reply.ts";
import { liveObject } from "../live-object.ts";
import { instanceError, joined } from "../report.ts";
import type { Subject } from "../subject.ts";

/** Only the provider of the new type can convert an object of another type, and only if it says that it can. */
export async function moveObject(
  subject: Subject,
  stored: StoredObject,
  from: { readonly provider: ProviderSource; readonly type: string },
): Promise<Outcome<LiveObject>> {
  const { type } = subject.address.resource;
  if (!subject.capabilities.moveResourceState) {
    const detail = `The provider ${subject.providerAddress.source.text} cannot turn a ${from.type} into a ${type}.`;
    return failed([instanceError(subject, "Provider cannot move between types", detail, subject.rangeOf([]))]);
  }
  if (stored.attributes === undefined) {
    const detail = `This ${from.type} is stored in the flat form of old states. Apply once without the move to rewrite it.`;
    return failed([instanceError(subject, "Object is too old to move", detail, subject.rangeOf([]))]);
  }

  const reply = await subject.provider.moveState({
    sourceProvider: from.provider.text,
    sourceType: from.type,
    sourceVersion: stored.schemaVersion,
    attributes: stored.attributes,
    private: stored.private,
    identity: stored.identity,
    identityVersion: stored.identitySchemaVersion,
    type,
  });
  const said = diagnosticsOf(subject, reply, "state");
  if (hasErrors(said)) return failed(said);
  if (reply.value.kind === "null") return failed([...said, blame(subject, "move", "the object came back null")]);
  const faults = joined(
    blameEach(subject, "move", storageProblems(subject.schema.block, reply.value)),
    checkIdentity(subject, "move", reply.identity),
  );
  if (faults.length > 0) return failed(joined(said, faults));
  const value = markPaths(reply.value, stored.sensitivePaths, "sensitive");
  return ok(liveObject({ ...reply, value }, stored), said);
}
