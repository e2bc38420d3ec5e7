import type { InstanceAddress } from "@planwalk/addrs";
import { type Diagnostic, error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { memoised } from "@planwalk/eval/internal";
import { type Change, isReplace, type Plan } from "@planwalk/plans/internal";
import { addTo } from "../basics/multimap.ts";
import { DependencyIndex } from "../order/dependencies.ts";
import type { Block } from "../program/block.ts";
import type { Program } from "../program/program.ts";
import { directDependencies } from "../program/reach.ts";
import type { ObjectsBehind } from "./deferred-objects.ts";

/**
 * Rule: a replacement that a deferral awaits cannot wait for it. If it would destroy first, under a deferred object that
 * uses it, the plan is refused. What uses it only through a provider's configuration is lost with it in any order, so
 * that is at stake instead, unless `prevent_destroy` guards it. Gives those objects, by their deferred changes.
 */
export function replacedUnderUsers(
  program: Program,
  { changes, deferred }: Pick<Plan, "changes" | "deferred">,
  objectsOf: ObjectsBehind,
): Outcome<Map<Change, InstanceAddress[]>> {
  const addressOf = ({ address }: Change) => address;
  const replaced = new DependencyIndex(
    changes.filter(({ action }) => isReplace(action)),
    addressOf,
  );
  const destroyingFirst = memoised((used: readonly Change[]) =>
    used.find(({ action }) => action === "delete-then-create"),
  );
  const onlyConfigures = throughProviderAlone(program);
  const atStake = new Map<Change, InstanceAddress[]>();
  const refusals = new Map<Change, Diagnostic>();
  for (const { change } of deferred) {
    const isGuarded = program.blocks.get(change.address.configText)?.resource.preventDestroy ?? false;
    for (const { address, dependencies } of objectsOf(change)) {
      for (const dependency of dependencies) {
        const used = replaced.meantBy(dependency);
        if (!used) continue;
        const isContained = onlyConfigures(change, dependency.block);
        if (isContained) addTo(atStake, change, address);
        const first = isContained && !isGuarded ? undefined : destroyingFirst(used);
        if (first && !refusals.has(first))
          refusals.set(first, refusal(program, first.address, address.text, isGuarded));
      }
    }
  }
  return refusals.size > 0 ? failed([...refusals.values()]) : ok(atStake);
}

function throughProviderAlone({ graph, blocks }: Program): (user: Change, used: string) => boolean {
  const direct = memoised((block: Block) => directDependencies(graph, block));
  return ({ address, provider }, used) => {
    const block = blocks.get(address.configText);
    if (!block) return graph.dependenciesOf(graph.vertexOf(provider.text)).includes(used);
    return block.dependencies().includes(used) && !direct(block).has(used);
  };
}

export function refusal(
  { blocks }: Program,
  { text, configText }: InstanceAddress,
  user: string,
  isGuarded: boolean,
): Diagnostic {
  const detail =
    `${text} would be destroyed in this round, while ${user}${isGuarded ? ", which has prevent_destroy = true," : ""} still uses it ` +
    "and cannot be planned until the new object exists. Set create_before_destroy on it, to keep the old object until then. " +
    `To destroy it first all the same, apply with -target='${text}'.`;
  return {
    ...error("Cannot replace under a deferred object", detail, blocks.get(configText)?.resource.range),
    address: text,
  };
}
