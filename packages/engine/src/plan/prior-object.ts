import type { InstanceAddress } from "@planwalk/addrs";
import type { Deferral } from "@planwalk/deferring/internal";
import { FAILED, type OrFailed, type Reporter } from "@planwalk/diagnostics/internal";
import { moveObject, refreshObject, type Subject, sameSensitivity, upgradeObject } from "@planwalk/lifecycle/internal";
import type { LiveObject, StoredObject } from "@planwalk/states";
import { identical } from "@planwalk/values";
import { askedByProvider } from "../deferral/asked-by-provider.ts";
import { makeReadable, type Upgrade } from "../stored/upgrade.ts";
import type { ConfiguredProvider } from "../walk/configure.ts";
import { addressIn, type ExpandedBlock } from "../walk/instance.ts";
import { mayAsk } from "../walk/unknown-provider.ts";
import type { Walk } from "../walk/walk.ts";
import type { Ledger } from "./ledger.ts";
import type { Planning } from "./planning.ts";

export interface Prior {
  /** As the last run left it. */
  readonly previous?: LiveObject;
  /** As it is now, as far as we know. */
  readonly object?: LiveObject | undefined;
  /** Why it could not be refreshed or imported. */
  readonly deferral?: Deferral | undefined;
}

/** Brings a stored object up to its provider's schema, or over to its new type if it has moved to one. */
export async function loadObject(
  reporter: Reporter,
  ledger: Ledger,
  subject: Subject,
  stored: StoredObject,
): Promise<OrFailed<LiveObject>> {
  const move = ledger.moves.get(subject.address.text);
  const from = move && { provider: move.provider.source, type: move.from.resource.type };
  const isConverted =
    from && (from.type !== subject.address.resource.type || from.provider.text !== subject.providerAddress.source.text);
  const object = reporter.take(
    await (isConverted ? moveObject(subject, stored, from) : upgradeObject(subject, stored)),
  );
  if (object) ledger.recordPrevious(subject, object);
  return object;
}

/** Makes the objects of a block readable that this plan leaves as they are. */
export function loadUnplanned(
  ledger: Ledger,
  walk: Pick<Walk, "reporter" | "provider" | "slots" | "subjectOf">,
  expanded: ExpandedBlock,
  only: (address: InstanceAddress) => boolean = () => true,
): Promise<boolean> {
  const addresses = expanded.keys.map((key) => addressIn(expanded, key)).filter(only);
  const load: Upgrade = (subject, stored) => loadObject(walk.reporter, ledger, subject, stored);
  return makeReadable(walk, expanded.block, ledger.prior, addresses, load);
}

/** Loads and refreshes an object. The caller records the result, unless the instance turns out to be deferred. */
export async function refreshedObject(
  reporter: Reporter,
  { ledger, unready, refresh }: Pick<Planning, "ledger" | "unready" | "refresh">,
  subject: Subject,
  provider: ConfiguredProvider,
  stored: StoredObject,
): Promise<OrFailed<Prior>> {
  const previous = await loadObject(reporter, ledger, subject, stored);
  if (!previous) return FAILED;
  const deferral = refresh ? unready(provider) : undefined;
  if (!refresh || deferral) return { previous, object: previous, deferral };

  const refreshed = mayAsk(provider, reporter) && reporter.take(await refreshObject(subject, previous));
  if (!refreshed || !refreshed.deferred) return refreshed && { previous, object: refreshed.object };
  return { previous, object: previous, deferral: askedByProvider(subject, refreshed.deferred, unready(provider)) };
}

/** What is stored beside an object's attributes, where it is to change. */
export type Facts = Partial<Pick<LiveObject, "dependencies" | "createBeforeDestroy">>;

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
    a.createBeforeDestroy === (factsOfB?.createBeforeDestroy ?? b.createBeforeDestroy) &&
    areSame(a.dependencies, factsOfB?.dependencies ?? b.dependencies) &&
    areSame(a.private, b.private) &&
    (a.identity && b.identity ? identical(a.identity, b.identity) : a.identity === b.identity) &&
    identical(a.value, b.value) &&
    sameSensitivity(a.value, b.value)
  );
}
