import type { InstanceAddress } from "@planwalk/addrs";
import type { Wait } from "@planwalk/deferring";
import type { ModuleInstance } from "@planwalk/eval/internal";
import type { Claim } from "@planwalk/instances";
import type { ActionReason } from "@planwalk/plans/internal";
import type { StoredInstance } from "@planwalk/states";
import { isInstanceInScope } from "../program/targeting.ts";
import type { Walk } from "../walk/walk.ts";
import type { Planning } from "./planning.ts";
import { type Doomed, objectsOf, planRemovals, upgradeOnly } from "./removal.ts";

/**
 * Once the expansions have been evaluated, plans the end of what the configuration no longer declares, and of deposed objects.
 * An object that an unknown or failed expansion might still claim is left alone.
 */
export async function planLeftovers(planning: Planning, walk: Walk): Promise<void> {
  const { ledger, targets } = planning;
  const doomed: Doomed[] = [];
  const undecided: Doomed[] = [];
  for (const instance of ledger.previousRun.instances()) {
    const { address, deposed } = instance;
    const block = walk.program.blocks.get(address.configText);
    const claim = block && walk.expander.claim(address);
    const staysAsItIs = claim?.kind === "unrecorded" || (claim?.kind === "declared" && deposed.size === 0);
    if (staysAsItIs || !isInstanceInScope(targets, address, block)) continue;

    if (claim?.kind === "undecided") undecided.push(...objectsOf(instance));
    else if (address.resource.mode === "data") ledger.prior.removeInstance(address);
    else if (claim?.kind === "declared") doomed.push(...deposedObjects(planning, instance));
    else {
      const why = {
        reason: reasonFor(planning, address, claim),
        wait: claim && expansionWait(planning, walk.root, address),
      };
      doomed.push(...objectsOf(instance).map((object) => ({ ...object, ...why })));
    }
  }
  await Promise.all([planRemovals(planning, walk, doomed), upgradeOnly(planning, walk, undecided)]);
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
  return "delete_because_wrong_repetition";
}

/** What the expansion that dropped the instance waits for. */
function expansionWait({ ledger }: Planning, root: ModuleInstance, address: InstanceAddress): Wait | undefined {
  let module = root;
  for (const { name, key } of address.module.steps) {
    const call = module.static.node.module.calls.get(name);
    const called = call && module.called(call).result;
    const child = called ? called.byKey.get(key) : undefined;
    if (!child) return called ? called.wait : undefined;
    module = child;
  }
  return ledger.expansionWaits.get(address.resourceText);
}
