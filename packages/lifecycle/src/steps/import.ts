import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { type ImportKey, secretsOfKey } from "@planwalk/plans/internal";
import type { ImportResult, Reply } from "@planwalk/providers/internal";
import type { LiveObject } from "@planwalk/states";
import { withoutMarksDeep } from "@planwalk/values/internal";
import { endStep, endStepWith, startStep } from "../announce.ts";
import { blame, blameEach } from "../contract/blame.ts";
import { checkIdentity, presentIdentity } from "../contract/identity.ts";
import { typeProblems, writeOnlyProblems } from "../contract/object.ts";
import { diagnosticsOf } from "../contract/reply.ts";
import { liveObject } from "../live-object.ts";
import { following, instanceError, joined } from "../report.ts";
import { withSensitivity } from "../rules/sensitivity.ts";
import type { Subject } from "../subject.ts";
import { type Refreshed, refreshObject } from "./refresh.ts";

/** An import yields only enough to find the object, so a refresh follows. Unless deferred, the object must exist. */
export async function importObject(subject: Subject, key: ImportKey): Promise<Outcome<Refreshed>> {
  const refused = startStep(subject, "import");
  if (refused.length > 0) return failed(refused);
  const imported = endStepWith(subject, "import", accept(subject, key, await ask(subject, key)));
  return refreshImported(key.isSensitive ? withoutValuesInEvents(subject) : subject, imported);
}

/**
 * For the import command, to which a provider may give an object together with its parts. `subjectFor` says where each goes,
 * and has reported why if it gives nothing.
 */
export async function importObjects(
  subject: Subject,
  key: ImportKey,
  subjectFor: (type: string) => Subject | undefined,
): Promise<Outcome<readonly (readonly [Subject, LiveObject])[]>> {
  const refused = startStep(subject, "import");
  if (refused.length > 0) return failed(refused);
  const reply = await ask(subject, key);
  const said = diagnosticsOf(subject, reply, "state");
  const problems = hasErrors(said) || reply.objects.length > 0 ? said : [...said, nothingFound(subject)];
  const diagnostics = [...endStep(subject, "import", problems)];
  const found: (readonly [Subject, LiveObject])[] = [];
  for (const object of hasErrors(diagnostics) ? [] : reply.objects) {
    const own = subjectFor(object.type);
    if (!own) return failed(diagnostics);
    const refreshed = await refreshImported(own, accept(own, key, { ...reply, diagnostics: [], objects: [object] }));
    diagnostics.push(...refreshed.diagnostics);
    if (refreshed.ok && refreshed.value.object) found.push([own, refreshed.value.object]);
  }
  return hasErrors(diagnostics) ? failed(diagnostics) : ok(found, diagnostics);
}

/** The object holds a copy of the key. */
function withoutValuesInEvents(subject: Subject): Subject {
  return { ...subject, hook: (event) => subject.hook("value" in event ? { ...event, value: undefined } : event) };
}

function ask(subject: Subject, key: ImportKey): Promise<Reply<ImportResult>> {
  return subject.provider.import({
    type: subject.address.resource.type,
    id: key.id,
    identity: key.identity && withoutMarksDeep(key.identity),
    deferralAllowed: subject.deferralAllowed,
  });
}

async function refreshImported(subject: Subject, imported: Outcome<Refreshed>): Promise<Outcome<Refreshed>> {
  if (!imported.ok || !imported.value.object) return imported;

  // The configuration has played no part yet, so no message points at it.
  const refreshed = await refreshObject({ ...subject, rangeOf: () => undefined }, imported.value.object);
  if (refreshed.ok && !refreshed.value.object) return failed([...imported.diagnostics, nothingFound(subject)]);
  return following(imported.diagnostics, refreshed);
}

function accept(subject: Subject, key: ImportKey, reply: Reply<ImportResult>): Outcome<Refreshed> {
  const said = diagnosticsOf(subject, reply, "state", ...secretsOfKey(key));
  if (hasErrors(said)) return failed(said);
  if (reply.deferred) return ok({ object: undefined, deferred: reply.deferred }, said);

  const [object, ...others] = reply.objects;
  if (!object) return failed([...said, nothingFound(subject)]);
  const flaw = flawOf(subject, key, object, others.length);
  if (flaw) return failed([...said, blame(subject, "import", flaw)]);

  const { block } = subject.schema;
  const wrongType = typeProblems(block, object.value);
  const faults = joined(
    blameEach(subject, "import", wrongType.length > 0 ? wrongType : writeOnlyProblems(block, object.value)),
    checkIdentity(subject, "import", object.identity),
  );
  if (faults.length > 0) return failed(joined(said, faults));
  return ok({ object: liveObject({ ...object, value: withSensitivity(block, object.value, object.value) }) }, said);
}

/** An import by identity may leave all the attributes to the refresh. One by id may not. */
function flawOf(subject: Subject, key: ImportKey, object: ImportResult["objects"][number], others: number) {
  if (others > 0)
    return `${others + 1} objects came back, but an import block takes one; the import command takes them all`;
  if (object.type !== subject.address.resource.type) return `the object that came back has the type "${object.type}"`;
  if (key.identity) return presentIdentity(object.identity) ? undefined : "an import by identity came back without one";
  return object.value.kind === "null" ? "the object came back null" : undefined;
}

function nothingFound(subject: Subject) {
  const detail =
    `The provider found no object to import as ${subject.address.text}. Check the id or identity, ` +
    "and that the provider is configured for the account and region that hold the object.";
  return instanceError(subject, "Nothing to import", detail);
}
