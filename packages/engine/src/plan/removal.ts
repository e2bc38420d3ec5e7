import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import type { Deferral, Wait } from "@planwalk/deferring/internal";
import { ok } from "@planwalk/diagnostics";
import { type Diagnostic, error } from "@planwalk/diagnostics/internal";
import { mergeDependencies } from "@planwalk/eval/internal";
import { type Planned, planDestroy, planForget, protectedFrom, type Subject } from "@planwalk/lifecycle/internal";
import type { ActionReason } from "@planwalk/plans/internal";
import type { StoredInstance, StoredObject } from "@planwalk/states";
import { groupedBy } from "../basics/multimap.ts";
import { askedByProvider } from "../deferral/asked-by-provider.ts";
import { deferralOf } from "../deferral/inherited.ts";
import type { Block } from "../program/block.ts";
import type { Program } from "../program/program.ts";
import { isForgotten } from "../program/removals.ts";
import type { ConfiguredProvider } from "../walk/configure.ts";
import { mayAsk } from "../walk/unknown-provider.ts";
import type { Walk } from "../walk/walk.ts";
import type { Planning } from "./planning.ts";
import { type Facts, guessedChange, loadObject, recordPrior, refreshedObject } from "./prior-object.ts";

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

export function planRemovals(planning: Planning, walk: Walk, objects: readonly Doomed[]): Promise<void> {
  return withProviders(walk, objects, (doomed, subject, provider) =>
    planRemoval(planning, walk, doomed, subject, provider),
  );
}

/** For objects that this round leaves alone, but that the state must still hold in a form that can be read. */
export function upgradeOnly({ ledger }: Planning, walk: Walk, objects: readonly Doomed[]): Promise<void> {
  const outdated = objects.filter(({ address, stored }) => {
    const isCurrent = stored.schemaVersion === walk.program.blocks.get(address.configText)?.schema.version;
    return address.resource.mode === "managed" && (!isCurrent || ledger.moves.has(address.text));
  });
  return withProviders(walk, outdated, async ({ stored }, subject) =>
    walk.reporter.take(await loadObject(ledger, subject, stored)),
  );
}

/** The configuration chooses the provider. For an object whose block is gone, or that picked an instance, the state does. */
export function providerFor({ blocks }: Program, { address, storedProvider }: Doomed): ProviderAddress {
  const block = blocks.get(address.configText);
  return block && !block.providerKey ? block.provider : storedProvider;
}

async function withProviders(
  walk: Pick<Walk, "program" | "reporter" | "slots" | "provider" | "subjectOf">,
  objects: readonly Doomed[],
  work: (doomed: Doomed, subject: Subject, provider: ConfiguredProvider) => Promise<unknown>,
): Promise<void> {
  const { program, reporter, slots } = walk;
  const providerOf = (doomed: Doomed) => providerFor(program, doomed);
  const groups = Array.from(groupedBy(objects, (doomed) => providerOf(doomed).text).values(), async (group) => {
    const [first] = group;
    if (first && walk.program.providers.get(providerOf(first).text)?.block?.forEach)
      return void walk.reporter.report([keyNotStored(first.address, providerOf(first))]);
    const provider = first && (await walk.provider(providerOf(first)));
    if (!provider) return;
    await slots.map(group, async (doomed) => {
      const subject =
        !reporter.mustStop() &&
        walk.subjectOf(doomed.address, providerOf(doomed), provider.provider, doomed.deposedKey);
      if (subject) await work(doomed, subject, provider);
    });
  });
  await Promise.all(groups);
}

async function planRemoval(
  planning: Planning,
  { program, reporter }: Pick<Walk, "program" | "reporter">,
  doomed: Doomed,
  subject: Subject,
  provider: ConfiguredProvider,
): Promise<void> {
  const { ledger, readiness, mode } = planning;
  const { address, deposedKey } = doomed;
  const block = program.blocks.get(address.configText);
  const isKept =
    mode !== "refresh-only" &&
    (planning.forget ||
      (block?.resource.skipDestroy ?? doomed.stored.skipDestroy ?? false) ||
      (!block && isForgotten(program.removals, address)));
  const refresh = planning.refresh !== false && !isKept;
  const prior = await refreshedObject(reporter, planning, { subject, provider }, doomed.stored, refresh);
  if (!prior) return;
  const preventDestroy = deposedKey === undefined && (block?.resource.preventDestroy ?? false);
  const reason = deposedKey === undefined ? doomed.reason : undefined;
  const defer = (own: Deferral | undefined) => deferralOf(ledger.deferrals, subject, own, [doomed.wait, provider.wait]);
  const deferUnplanned = (why: Deferral) => {
    if (preventDestroy) reporter.fail(protectedFrom(subject, "delete"));
    else ledger.record({ ...guessedChange(subject, doomed.stored, undefined), reason }, defer(why));
  };
  if (prior.isUnreadable && prior.deferral) return deferUnplanned(prior.deferral);
  // Terraform lists a deposed object that has vanished as a no-op, and any other not at all.
  if (mode === "refresh-only" || (!prior.object && (deposedKey === undefined || mode === "destroy")))
    return recordPrior(ledger, subject, prior);

  if (!isKept && !provider.wait && !mayAsk(provider, reporter)) return;
  const outcome = isKept
    ? ok<Planned>({ change: planForget(subject, prior.object) })
    : await planDestroy(subject, prior.object, { preventDestroy });
  const excused = outcome.ok ? undefined : planning.excuses.ofInstance(subject, provider)(outcome.diagnostics);
  if (excused) return deferUnplanned(excused);
  const planned = reporter.take(outcome);
  if (!planned) return;
  const asked = askedByProvider(subject, planned.deferred, readiness(provider));
  const deferral = defer(prior.deferral ?? asked ?? (isKept ? undefined : provider.deferral));
  ledger.record({ ...planned.change, reason, isUnverified: prior.isUnverified }, deferral);
  if (!deferral) recordPrior(ledger, subject, prior, mode === "destroy" ? factsForDestroy(block, doomed) : undefined);
}

/** A reference added since the last apply must order the destroy too. */
function factsForDestroy(block: Block | undefined, { stored }: Doomed): Facts | undefined {
  return block && { dependencies: mergeDependencies(block.dependencies(), stored.dependencies) };
}

function keyNotStored(address: InstanceAddress, provider: ProviderAddress): Diagnostic {
  const detail = `${address.text} was stored before ${provider.text} had for_each, so nothing says which instance has it. Apply once with the object declared.`;
  return error("Provider instance not found", detail);
}
