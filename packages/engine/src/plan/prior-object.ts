import type { InstanceAddress } from "@planwalk/addrs";
import type { Deferral } from "@planwalk/deferring/internal";
import { FAILED, type OrFailed, type Outcome, type Reporter } from "@planwalk/diagnostics/internal";
import { expectedValue, moveObject, type Subject, sameSensitivity, upgradeObject } from "@planwalk/lifecycle/internal";
import type { Change } from "@planwalk/plans";
import { blockType } from "@planwalk/schema/internal";
import { decodeObject, type LiveObject, type StoredObject } from "@planwalk/states";
import { identical, nullValue, unknownValue, type Value } from "@planwalk/values";
import { objectKey } from "../basics/stored-object.ts";
import { askedByProvider } from "../deferral/asked-by-provider.ts";
import { READY } from "../deferral/unready-provider.ts";
import { makeReadable, type Upgrade } from "../stored/upgrade.ts";
import { addressIn, type ExpandedBlock, type Instance } from "../walk/instance.ts";
import { mayAsk } from "../walk/unknown-provider.ts";
import type { Walk } from "../walk/walk.ts";
import type { Ledger } from "./ledger.ts";
import { plainChange } from "./plain-change.ts";
import type { Planning } from "./planning.ts";

export interface Prior {
  /** As the last run left it. */
  readonly previous?: LiveObject;
  /** As it is now, as far as we know. */
  readonly object?: LiveObject | undefined;
  /** Why it could not be refreshed or imported. */
  readonly deferral?: Deferral | undefined;
  /** Its provider could not even upgrade it. */
  readonly isUnreadable?: boolean;
  /** It was stored with an older schema, or as another type. */
  readonly wasOutdated?: boolean;
  /** It is as the state has it, and must be refreshed during the apply. */
  readonly isUnverified?: boolean;
}

/** Brings a stored object up to its provider's schema, or over to its new type if it has moved to one. */
export function upgradedObject(ledger: Ledger, subject: Subject, stored: StoredObject): Promise<Outcome<LiveObject>> {
  const move = ledger.moves.get(subject.address.text);
  const from = move && { provider: move.provider.source, type: move.from.resource.type };
  const isConverted =
    from && (from.type !== subject.address.resource.type || from.provider.text !== subject.providerAddress.source.text);
  return isConverted ? moveObject(subject, stored, from) : upgradeObject(subject, stored);
}

/** Upgrades it, unless that has begun already, and records the result. */
export async function loadObject(
  ledger: Ledger,
  subject: Subject,
  stored: StoredObject,
  upgrade = upgradedObject(ledger, subject, stored),
): Promise<Outcome<LiveObject>> {
  const loaded = await upgrade;
  if (loaded.ok) ledger.recordPrevious(subject, loaded.value);
  return loaded;
}

/** Makes the objects of a block readable that this plan leaves as they are. */
export function loadUnplanned(
  ledger: Ledger,
  walk: Pick<Walk, "reporter" | "provider" | "slots" | "subjectOf">,
  expanded: ExpandedBlock,
  only: (address: InstanceAddress) => boolean = () => true,
): Promise<boolean> {
  const addresses = expanded.keys.map((key) => addressIn(expanded, key)).filter(only);
  const load: Upgrade = async (subject, stored) => walk.reporter.take(await loadObject(ledger, subject, stored));
  return makeReadable(walk, expanded.block, ledger.prior, addresses, load);
}

type Refreshing = Pick<Planning, "ledger" | "readiness" | "excuses" | "refreshes">;

/** Loads and refreshes an object. The caller records the result, unless the instance turns out to be deferred. */
export async function refreshedObject(
  reporter: Reporter,
  planning: Refreshing,
  instance: Pick<Instance, "subject" | "provider">,
  stored: StoredObject,
  refresh: boolean,
): Promise<OrFailed<Prior>> {
  const { ledger, excuses, refreshes } = planning;
  const { subject, provider } = instance;
  const ahead = refreshes.upgrades.size > 0 ? refreshes.upgrades.get(objectKey(subject)) : undefined;
  const loaded = await loadObject(ledger, subject, stored, ahead);
  const unreadable = loaded.ok ? undefined : excuses.ofInstance(subject, provider)(loaded.diagnostics);
  if (unreadable) return { deferral: unreadable, isUnreadable: true };
  const previous = reporter.take(loaded);
  if (!previous) return FAILED;
  if (refresh) return refreshedFrom(reporter, planning, instance, previous);
  const { type } = (ledger.moves.get(subject.address.text)?.from ?? subject.address).resource;
  const wasOutdated = stored.schemaVersion !== subject.schema.version || type !== subject.address.resource.type;
  return { previous, object: previous, wasOutdated };
}

export async function refreshedFrom(
  reporter: Reporter,
  { readiness, excuses, refreshes }: Refreshing,
  { subject, provider }: Pick<Instance, "subject" | "provider">,
  previous: LiveObject,
): Promise<OrFailed<Prior>> {
  const { unready, deferral } = readiness(provider);
  if (unready) return { previous, object: previous, deferral, isUnverified: !deferral };
  if (!mayAsk(provider, reporter)) return FAILED;

  const answer = await refreshes.read(subject, previous);
  const later = answer.ok
    ? askedByProvider(subject, answer.value.deferred, READY)
    : excuses.ofInstance(subject, provider)(answer.diagnostics);
  if (later && !answer.ok) return { previous, object: previous, deferral: later };
  const refreshed = reporter.take(answer);
  return refreshed && { previous, object: later ? previous : refreshed.object, deferral: later };
}

/** All that can be shown of a change that its provider could not plan. */
export function guessedChange(subject: Subject, stored: StoredObject | undefined, config: Value | undefined): Change {
  const { address, providerAddress, schema, deposedKey } = subject;
  const type = blockType(schema.block);
  const decoded = stored && decodeObject(stored, schema);
  const before = !decoded ? nullValue(type) : decoded.ok ? decoded.value.value : unknownValue(type);
  const action = !config ? "delete" : stored ? "update" : "create";
  const after = config ? expectedValue(schema.block, config) : nullValue(type);
  return { ...plainChange(address, providerAddress, action, before, after), deposedKey };
}

/** What is stored beside an object's attributes, where it is to change. */
export type Facts = Partial<Pick<LiveObject, "dependencies" | "createBeforeDestroy" | "skipDestroy">>;

export function recordPrior(ledger: Ledger, subject: Subject, { previous, object }: Prior, facts?: Facts): void {
  if (previous) ledger.recordDrift(subject, previous, object);
  else if (object) ledger.recordPrevious(subject, object);
  // An unchanged object is left as the one that both states share, so that it is encoded once.
  const isUnchanged = previous && object ? isSameObject(previous, object, facts) : !previous && !object;
  if (!isUnchanged) ledger.recordRefreshed(subject, object && { ...object, ...facts });
}

function areSame<T>(a: ArrayLike<T> | undefined, b: ArrayLike<T> | undefined): boolean {
  const length = a?.length ?? 0;
  if (length !== (b?.length ?? 0)) return false;
  for (let index = 0; index < length; index++) if (a?.[index] !== b?.[index]) return false;
  return true;
}

function isSameObject(a: LiveObject, b: LiveObject, factsOfB: Facts | undefined): boolean {
  return (
    a.status === b.status &&
    a.skipDestroy === (factsOfB && "skipDestroy" in factsOfB ? factsOfB : b).skipDestroy &&
    a.createBeforeDestroy === (factsOfB?.createBeforeDestroy ?? b.createBeforeDestroy) &&
    areSame(a.dependencies, factsOfB?.dependencies ?? b.dependencies) &&
    areSame(a.private, b.private) &&
    (a.identity && b.identity ? identical(a.identity, b.identity) : a.identity === b.identity) &&
    identical(a.value, b.value) &&
    sameSensitivity(a.value, b.value)
  );
}
