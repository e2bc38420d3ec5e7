import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import type { Wait } from "@planwalk/deferring";
import { planDestroy, planForget, type Subject } from "@planwalk/lifecycle";
import type { ActionReason } from "@planwalk/plans";
import type { StoredInstance, StoredObject } from "@planwalk/states";
import { mergeDependencies } from "../graph/config-graph.ts";
import { groupedBy } from "../multimap.ts";
import { dependenciesOf } from "../program/program.ts";
import { isForgotten } from "../program/removals.ts";
import type { ConfiguredProvider } from "../run/configure.ts";
import type { Pass } from "../run/pass.ts";
import { subjectFor } from "../run/subjects.ts";
import { mayAsk } from "../run/unknown-provider.ts";
import type { Planning } from "./planning.ts";
import { type Facts, loadObject, recordPrior, refreshedObject } from "./prior-object.ts";

/** A stored object that is to leave the state. */
export interface Doomed {
  readonly address: InstanceAddress;
  readonly deposedKey?: string;
  readonly stored: StoredObject;
  readonly storedProvider: ProviderAddress;
  readonly reason?: ActionReason;
  readonly wait?: Wait | undefined;
}

export function objectsOf({ address, provider: storedProvider, current, deposed }: StoredInstance): Doomed[] {
  const objects = Array.from(
    deposed,
    ([deposedKey, stored]): Doomed => ({ address, storedProvider, deposedKey, stored }),
  );
  return current ? [{ address, storedProvider, stored: current }, ...objects] : objects;
}

export function planRemovals(planning: Planning, pass: Pass, objects: readonly Doomed[]): Promise<void> {
  return withProviders(pass, objects, (doomed, subject, provider) =>
    planRemoval(planning, pass, doomed, subject, provider),
  );
}

/** For objects that this round leaves alone, but that the state must still hold in a form that can be read. */
export function upgradeOnly({ ledger }: Planning, pass: Pass, objects: readonly Doomed[]): Promise<void> {
  const outdated = objects.filter(({ address, stored }) => {
    const isCurrent = stored.schemaVersion === pass.run.program.blocks.get(address.configText)?.schema.version;
    return address.resource.mode === "managed" && (!isCurrent || ledger.moves.has(address.text));
  });
  return withProviders(pass, outdated, ({ stored }, subject) => loadObject(pass.run, ledger, subject, stored));
}

/** The configuration chooses the provider. For an object whose block is gone, the state does. */
async function withProviders(
  pass: Pass,
  objects: readonly Doomed[],
  work: (doomed: Doomed, subject: Subject, provider: ConfiguredProvider) => Promise<unknown>,
): Promise<void> {
  const { run } = pass;
  const providerOf = ({ address, storedProvider }: Doomed) =>
    run.program.blocks.get(address.configText)?.provider ?? storedProvider;
  const groups = Array.from(groupedBy(objects, (doomed) => providerOf(doomed).text).values(), async (group) => {
    const provider = group[0] && (await pass.provider(providerOf(group[0])));
    if (!provider) return;
    await run.slots.map(group, async (doomed) => {
      const subject =
        !run.mustStop() && subjectFor(pass, doomed.address, providerOf(doomed), provider.provider, doomed.deposedKey);
      if (subject) await work(doomed, subject, provider);
    });
  });
  await Promise.all(groups);
}

async function planRemoval(
  planning: Planning,
  pass: Pass,
  doomed: Doomed,
  subject: Subject,
  provider: ConfiguredProvider,
): Promise<void> {
  const { ledger, delays, mode } = planning;
  const { run } = pass;
  const { address, deposedKey } = doomed;
  const block = run.program.blocks.get(address.configText);
  const isKept =
    mode !== "refresh-only" &&
    (planning.forget || doomed.stored.skipDestroy === true || (!block && isForgotten(run.program.removals, address)));
  const refresh = planning.refresh && !isKept;
  const prior = await refreshedObject(pass, { ledger, delays, refresh }, subject, provider, doomed.stored);
  if (!prior) return;
  // Terraform lists a deposed object that has vanished as a no-op, and any other not at all.
  if (mode === "refresh-only" || (!prior.object && (deposedKey === undefined || mode === "destroy")))
    return recordPrior(ledger, subject, prior);

  if (!isKept && !provider.wait && !mayAsk(pass, provider)) return;
  const preventDestroy = deposedKey === undefined && (block?.resource.preventDestroy ?? false);
  const planned = isKept
    ? { change: planForget(subject, prior.object) }
    : run.take(await planDestroy(subject, prior.object, { preventDestroy }));
  if (!planned) return;

  const own =
    prior.delay ??
    (mode === "destroy" && !isKept ? delays.ofProvider(provider) : undefined) ??
    delays.askedByProvider(subject, provider, "deferred" in planned ? planned.deferred : undefined);
  const delay = delays.settle(subject, own, [doomed.wait, provider.wait]);
  ledger.record({ ...planned.change, reason: deposedKey === undefined ? doomed.reason : undefined }, delay);
  if (!delay) recordPrior(ledger, subject, prior, mode === "destroy" ? factsForDestroy(pass, doomed) : undefined);
}

/** A reference added since the last apply must order the destroy too. */
function factsForDestroy({ run: { program } }: Pass, { address, stored }: Doomed): Facts | undefined {
  const block = program.blocks.get(address.configText);
  return block && { dependencies: mergeDependencies(dependenciesOf(program, block), stored.dependencies) };
}
