import type { Diagnostic } from "@planwalk/diagnostics";
import type { StoredObject } from "@planwalk/states";
import { instanceError, NOTHING_WRONG } from "../report.ts";
import type { Subject } from "../subject.ts";

/** Schemas upgrade in one direction, so what a newer provider stored is refused rather than misread. */
export function refuseDowngrade(subject: Subject, stored: StoredObject): readonly Diagnostic[] {
  const { version, identity } = subject.schema;
  if (stored.schemaVersion > version) return [tooNew(subject, "schema", stored.schemaVersion, version)];
  const identityVersion = identity?.version ?? 0;
  if (stored.identitySchemaVersion <= identityVersion) return NOTHING_WRONG;
  return [tooNew(subject, "identity schema", stored.identitySchemaVersion, identityVersion)];
}

function tooNew(subject: Subject, schema: string, stored: number, known: number): Diagnostic {
  const detail =
    `${subject.address.text} was stored with version ${stored} of its ${schema}, but the installed ` +
    `${subject.providerAddress.source.text} knows only version ${known}. Install a newer release of the provider.`;
  return instanceError(subject, "Object is newer than its provider", detail);
}
