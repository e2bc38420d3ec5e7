import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { blockType } from "@planwalk/schema/internal";
import { decodeObject, type LiveObject, type StoredObject } from "@planwalk/states";
import { type Json, markPaths } from "@planwalk/values/internal";
import { blame, blameEach } from "../contract/blame.ts";
import { storageProblems } from "../contract/object.ts";
import { diagnosticsOf } from "../contract/reply.ts";
import { liveObject } from "../live-object.ts";
import { following, joined } from "../report.ts";
import { refuseDowngrade } from "../rules/no-downgrade.ts";
import { withoutRemovedAttributes } from "../rules/removed-attributes.ts";
import type { Subject } from "../subject.ts";
import { upgradeIdentity } from "./upgrade-identity.ts";

/** Brings a stored object to the current schema. The provider is asked even at the same version, to tidy it. */
export async function upgradeObject(subject: Subject, stored: StoredObject): Promise<Outcome<LiveObject>> {
  if (subject.address.resource.mode !== "managed") return decodeObject(stored, subject.schema);
  const tooNew = refuseDowngrade(subject, stored);
  if (tooNew.length > 0) return failed(tooNew);

  const reply = await subject.provider.upgradeState({
    type: subject.address.resource.type,
    version: stored.schemaVersion,
    attributes: readableAttributes(subject, stored),
    flatAttributes: stored.flatAttributes,
  });
  const said = diagnosticsOf(subject, reply, "state");
  if (hasErrors(said)) return failed(said);
  const faults = blameEach(subject, "upgrade", storageProblems(subject.schema.block, reply.value));
  if (faults.length > 0) return failed(joined(said, faults));
  if (reply.value.kind === "null") return failed([...said, blame(subject, "upgrade", "the object came back null")]);

  const value = markPaths(reply.value, stored.sensitivePaths, "sensitive");
  const object = liveObject({ value, private: stored.private }, stored);
  if (stored.identity === undefined || stored.identity === null) return ok(object, said);
  const identity = await upgradeIdentity(subject, stored.identity, stored.identitySchemaVersion);
  return following(said, identity.ok ? ok({ ...object, identity: identity.value }, identity.diagnostics) : identity);
}

function readableAttributes({ schema }: Subject, { attributes, schemaVersion }: StoredObject): Json | undefined {
  if (attributes === undefined || schemaVersion !== schema.version) return attributes;
  return withoutRemovedAttributes(attributes, blockType(schema.block));
}
