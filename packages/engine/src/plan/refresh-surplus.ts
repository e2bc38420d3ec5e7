import type { InstanceKey } from "@planwalk/addrs";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import type { Evaluated, Instances } from "@planwalk/eval/internal";
import { isInstanceInScope } from "../program/targeting.ts";
import { surplusIn, withSurplus } from "../stored/surplus.ts";
import { makeReadable, upgradingIn } from "../stored/upgrade.ts";
import { storedValue } from "../stored/values.ts";
import type { ExpandedBlock } from "../walk/instance.ts";
import type { Walk } from "../walk/walk.ts";
import type { Planning } from "./planning.ts";
import { objectsOf, planRemovals } from "./removal.ts";

/** In a refresh-only plan, refreshes the instances that have left a block, and adds those that still exist to its value. */
export async function refreshSurplus(
  planning: Planning,
  walk: Walk,
  expanded: ExpandedBlock,
  declared: Instances,
): Promise<OrFailed<Instances>> {
  const { ledger, targets } = planning;
  const { block } = expanded;
  const surplus = surplusIn(ledger.previousRun, expanded);
  const inScope = surplus.filter(({ address }) => isInstanceInScope(targets, address, block));
  await planRemovals(planning, walk, inScope.flatMap(objectsOf));

  const existing = surplus.map(({ address }) => address).filter((address) => ledger.prior.instance(address)?.current);
  if (!(await makeReadable(walk, block, ledger.prior, existing, upgradingIn(walk.reporter, ledger.prior))))
    return FAILED;
  const values = new Map<InstanceKey, Evaluated>();
  for (const address of existing) values.set(address.key, { value: storedValue(ledger.prior, address, block) });
  return withSurplus(declared, expanded, values);
}
