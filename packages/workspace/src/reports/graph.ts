import type { InstanceAddress } from "@planwalk/addrs";
import { groupedBy } from "@planwalk/engine/internal";
import type { Explainer } from "@planwalk/explain";
import type { Action, Plan } from "@planwalk/plans/internal";

export interface Graph {
  readonly nodes: readonly { readonly address: string; readonly action?: Action; readonly deferred?: boolean }[];
  /** `from` depends on `to`. */
  readonly edges: readonly { readonly from: string; readonly to: string }[];
}

/** Beyond this many, the edges to one same set of instances go through one node, to stay readable and linear. */
const MOST_DIRECT_EDGES = 64;

/** The instances of a plan, with an edge wherever one uses another. */
export async function planGraph(plan: Plan, explainer: Explainer): Promise<Graph> {
  const nodes = new Map<string, Graph["nodes"][number]>();
  const deferred = new Set(plan.deferred.map(({ change }) => change));
  const changes = [...plan.changes, ...deferred];
  for (const change of changes) {
    const { address, action, deposedKey } = change;
    const name = deposedKey === undefined ? address.text : `${address.text} (deposed ${deposedKey})`;
    nodes.set(name, { address: name, action, deferred: deferred.has(change) });
  }
  for (const { address } of plan.deferredModules) nodes.set(address.text, { address: address.text, deferred: true });

  const current = changes.filter(({ deposedKey }) => deposedKey === undefined);
  const byBlock = groupedBy(current, ({ address }) => address.configText);
  const groups = new Map<string, { users: string[]; used: string[] }>();
  for (const { address, action } of current) {
    // The configuration no longer says what an object to be deleted uses. The state does, but only by block.
    const stored = action === "delete" ? plan.priorState.instance(address)?.current?.dependencies : undefined;
    const ofBlock = (block: string) =>
      (byBlock.get(block) ?? []).flatMap((one) => (mayReach(address, one.address) ? one.address.text : []));
    const used = stored?.flatMap(ofBlock) ?? (await explainer.uses(address.text));
    const group = groups.get(used.join("\n")) ?? { users: [], used };
    groups.set(used.join("\n"), group);
    group.users.push(address.text);
  }

  const edges: { from: string; to: string }[] = [];
  for (const { users, used } of groups.values()) {
    const isDirect = users.length * used.length <= Math.max(MOST_DIRECT_EDGES, users.length, used.length);
    const join = `${used[0]} and ${used.length - 1} more`;
    if (!isDirect) nodes.set(join, { address: join });
    for (const from of users) for (const to of isDirect ? used : [join]) edges.push({ from, to });
    for (const to of isDirect ? [] : used) edges.push({ from: join, to });
  }
  return { nodes: [...nodes.values()], edges };
}

/** Inside one module call, each instance refers only to its own resources. */
function mayReach(from: InstanceAddress, to: InstanceAddress): boolean {
  for (const [index, step] of from.module.steps.entries()) {
    const other = to.module.steps[index];
    if (other?.name !== step.name) return true;
    if (other.key !== step.key) return false;
  }
  return true;
}
