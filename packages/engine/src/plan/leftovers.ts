import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import type { Wait } from "@planwalk/deferring";
import type { ModuleInstance } from "@planwalk/eval/internal";
import type { Claim } from "@planwalk/instances";
import type { ActionReason } from "@planwalk/plans/internal";
import type { StoredInstance } from "@planwalk/states";
import { nullValue } from "@planwalk/values";
import { isExclusion } from "../program/exclusion.ts";
import type { Program } from "../program/program.ts";
import { isInstanceInScope } from "../program/targeting.ts";
import { losesWhatItReads } from "../stored/retired-providers.ts";
import { isSurplus } from "../stored/surplus.ts";
import { closingEphemerals, type Walk } from "../walk/walk.ts";
import { plainChange } from "./plain-change.ts";
import type { Planning } from "./planning.ts";
import { type Doomed, objectsOf, planRemovals, providerFor, upgradeOnly } from "./removal.ts";
import { sparedInstances } from "./spared.ts";

/**
 * Once the expansions have been evaluated, plans the end of what the configuration no longer declares, and of deposed objects.
 * An object that an unknown or failed expansion might still claim is left alone.
 */
export async function planLeftovers(planning: Planning, walk: Walk, retired: () => Walk): Promise<void> {
  const { ledger, targets } = planning;
  const doomed: Doomed[] = [];
  const undecided: Doomed[] = [];
  const droppedData: StoredInstance[] = [];
  const isUnplanned = ({ address }: StoredInstance) =>
    walk.program.blocks.has(address.configText) && walk.expander.claim(address).kind === "unrecorded";
  const spared = isExclusion(targets)
    ? sparedInstances(walk.program, ledger.previousRun, targets, isUnplanned)
    : undefined;
  for (const instance of ledger.previousRun.instances()) {
    if (spared?.has(instance) && !walk.program.blocks.has(instance.address.configText)) continue;
    const { address, deposed } = instance;
    const block = walk.program.blocks.get(address.configText);
    const claim = block && walk.expander.claim(address);
    const staysAsItIs = claim?.kind === "unrecorded" || (claim?.kind === "declared" && deposed.size === 0);
    const wasRefreshed =
      planning.mode === "refresh-only" &&
      address.resource.mode === "managed" &&
      claim?.kind === "no-key" &&
      isSurplus(claim.expansion, address.key);
    if (staysAsItIs || wasRefreshed || !isInstanceInScope(targets, address, block)) continue;

    if (claim?.kind === "undecided") undecided.push(...objectsOf(instance));
    else if (address.resource.mode === "data") droppedData.push(instance);
    else if (claim?.kind === "declared") doomed.push(...deposedObjects(planning, instance));
    else {
      const why = {
        reason: reasonFor(planning, address, claim),
        wait: claim && expansionWait(planning, walk.root, address),
      };
      doomed.push(...objectsOf(instance).map((object) => ({ ...object, ...why })));
    }
  }

  const retiring = providersToRetire(planning, walk.program, doomed);
  const isRetiring = (object: Doomed) => retiring.includes(providerFor(walk.program, object).text);
  const asInDestroy = retiring.length > 0 ? retired() : undefined;
  await Promise.all([
    planRemovals(
      planning,
      walk,
      doomed.filter((object) => !isRetiring(object)),
    ),
    asInDestroy && closingEphemerals(asInDestroy, () => planRemovals(planning, asInDestroy, doomed.filter(isRetiring))),
    upgradeOnly(planning, walk, undecided),
  ]);
  ledger.retiredProviders.push(...retiring);
  const { graph } = walk.program;
  const configuring = new Set(retiring.flatMap((provider) => graph.dependenciesOf(graph.vertexOf(provider))));
  for (const { address, provider } of droppedData) {
    if (configuring.has(address.configText))
      ledger.record(plainChange(address, provider, "delete", nullValue(), nullValue()));
    else ledger.prior.removeInstance(address);
  }
}

function providersToRetire(
  { ledger, mode, hasGivenProviders }: Planning,
  program: Program,
  doomed: readonly Doomed[],
): string[] {
  const current = doomed.filter(({ deposedKey }) => deposedKey === undefined);
  if (mode !== "normal" || current.length === 0) return [];
  const leaving = new Set(current.map(({ address }) => address.text));
  const staying = [
    ...ledger.previousRun.instances(),
    ...ledger.planned(),
    ...ledger.deferrals.changes().map(({ change }) => change),
  ].filter(({ address }) => address.resource.mode === "managed" && !leaving.has(address.text));
  const inUse = new Set(staying.map(({ provider }) => provider.text));
  const blocks = {
    deleting: new Set(current.map(({ address }) => address.configText)),
    creating: new Set(
      [...ledger.planned()].flatMap(({ action, address }) => (action === "create" ? address.configText : [])),
    ),
  };
  const providers = new Map(current.map((object) => providerFor(program, object)).map((one) => [one.text, one]));
  // Only the caller that gives a provider knows what it reads.
  const isRetired = (one: ProviderAddress) =>
    !inUse.has(one.text) && (hasGivenProviders || losesWhatItReads(program, one, blocks));
  return [...providers.values()].filter(isRetired).map(({ text }) => text);
}

/** They go only once their successor is in order. */
function deposedObjects({ ledger }: Planning, instance: StoredInstance): Doomed[] {
  const wait = ledger.deferrals.waitOf(instance.address);
  return objectsOf(instance).flatMap((object) => (object.deposedKey === undefined ? [] : [{ ...object, wait }]));
}

function reasonFor({ ledger }: Planning, address: InstanceAddress, claim: Claim | undefined): ActionReason {
  if (!claim)
    return ledger.moves.has(address.text) ? "delete_because_no_move_target" : "delete_because_no_resource_config";
  if (claim.kind !== "no-key") return "delete_because_no_module";
  if (claim.expansion.kind === "count" && typeof address.key === "number") return "delete_because_count_index";
  if (claim.expansion.kind === "for_each" && typeof address.key === "string") return "delete_because_each_key";
  if (claim.expansion.kind === "disabled" && address.key === undefined) return "delete_because_enabled_false";
  return "delete_because_wrong_repetition";
}

/** What the expansion that dropped the instance waits for. */
function expansionWait({ ledger }: Planning, root: ModuleInstance, address: InstanceAddress): Wait | undefined {
  let module = root;
  for (const { name, key } of address.module.steps) {
    const call = module.static.node.module.calls.get(name);
    const called = call && !module.givenOutputs && module.called(call).result;
    const child = called ? called.byKey.get(key) : undefined;
    if (!child) return called ? called.wait : undefined;
    module = child;
  }
  return ledger.expansionWaits.get(address.resourceText);
}
