import { type InstanceAddress, instanceAddress } from "@planwalk/addrs";
import type { Expanded } from "@planwalk/eval";
import { moveObject, refreshObject, type Subject, sameSensitivity, upgradeObject } from "@planwalk/lifecycle";
import type { LiveObject, StoredObject } from "@planwalk/states";
import { identical } from "@planwalk/values";
import type { Block } from "../program/block.ts";
import type { ConfiguredProvider } from "../run/configure.ts";
import type { Pass } from "../run/pass.ts";
import type { Run } from "../run/run.ts";
import { mayAsk } from "../run/unknown-provider.ts";
import { makeReadable, type Upgrade } from "../stored/upgrade.ts";
import type { Delay, Ledger } from "./ledger.ts";
import type { Planning } from "./planning.ts";

export interface Prior {
  /** As the last run left it. */
  readonly previous?: LiveObject;
  /** As it is now, as far as we know. */
  readonly object?: LiveObject | undefined;
  /** Why it could not be refreshed or imported. */
  readonly delay?: Delay | undefined;
}

/** Brings a stored object up to its provider's schema, or over to its new type if it has moved to one. */
export async function loadObject(
  run: Run,
  ledger: Ledger,
  subject: Subject,
  stored: StoredObject,
): Promise<LiveObject | undefined> {
  const move = ledger.moves.get(subject.address.text);
  const from = move && { provider: move.provider.source, type: move.from.resource.type };
  const isConverted =
    from && (from.type !== subject.address.resource.type || from.provider.text !== subject.providerAddress.source.text);
  const object = run.take(await (isConverted ? moveObject(subject, stored, from) : upgradeObject(subject, stored)));
  if (object) ledger.recordPrevious(subject, object);
  return object;
}

/** Makes the objects of a block readable that this plan leaves as they are. */
export function loadUnplanned(
  { ledger }: Planning,
  pass: Pass,
  block: Block,
  { module, keys }: Expanded,
  only: (address: InstanceAddress) => boolean = () => true,
): Promise<boolean> {
  const addresses = keys.map((key) => instanceAddress(module.address, block.resource.name, key)).filter(only);
  const load: Upgrade = (subject, stored) => loadObject(pass.run, ledger, subject, stored);
  return makeReadable(pass, block, ledger.prior, addresses, load);
}

/** Loads and refreshes an object. The caller records the result, unless the instance turns out to be deferred. */
export async function refreshedObject(
  pass: Pass,
  { ledger, delays, refresh }: Pick<Planning, "ledger" | "delays" | "refresh">,
  subject: Subject,
  provider: ConfiguredProvider,
  stored: StoredObject,
): Promise<Prior | undefined> {
  const { run } = pass;
  const previous = await loadObject(run, ledger, subject, stored);
  if (!previous) return undefined;
  const delay = refresh ? delays.ofProvider(provider) : undefined;
  if (!refresh || delay) return { previous, object: previous, delay };

  const refreshed = mayAsk(pass, provider) ? run.take(await refreshObject(subject, previous)) : undefined;
  if (!refreshed?.deferred) return refreshed && { previous, object: refreshed.object };
  return { previous, object: previous, delay: delays.askedByProvider(subject, provider, refreshed.deferred) };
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
