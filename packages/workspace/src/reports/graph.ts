import type { InstanceAddress } from "@planwalk/addrs";
import type { Action, Plan } from "@planwalk/plans/internal";

export interface Graph {
  readonly nodes: readonly { readonly address: string; readonly action?: Action; readonly deferred?: boolean }[];
  /** `from` depends on `to`. */
  readonly edges: readonly { readonly from: string; readonly to: string }[];
}

/** Beyond this many, the edges between two blocks' instances go through one node, to stay readable and linear. */
const MOST_DIRECT_EDGES = 64;

/** Spreads the dependencies between blocks over the instances that a plan has for them. */
export function planGraph(plan: Plan, blocks: Graph): Graph {
  const nodes = new Map<string, Graph["nodes"][number]>();
  const instancesByBlock = new Map<string, InstanceAddress[]>();
  const blockEdges = new Map(blocks.edges.map((edge) => [JSON.stringify([edge.from, edge.to]), edge]));
  const deferred = new Set(plan.deferred.map(({ change }) => change));

  for (const change of [...plan.changes, ...deferred]) {
    const { address, action, deposedKey } = change;
    if (deposedKey !== undefined) {
      const name = `${address.text} (deposed ${deposedKey})`;
      nodes.set(name, { address: name, action, deferred: deferred.has(change) });
      continue;
    }
    nodes.set(address.text, { address: address.text, action, deferred: deferred.has(change) });
    const siblings = instancesByBlock.get(address.configText) ?? [];
    instancesByBlock.set(address.configText, siblings);
    siblings.push(address);
    // The block of an object to be deleted may be gone, but the state remembers what it depended on.
    const stored = action === "delete" ? plan.priorState.instance(address)?.current?.dependencies : undefined;
    for (const to of stored ?? [])
      blockEdges.set(JSON.stringify([address.configText, to]), { from: address.configText, to });
  }
  for (const { address } of plan.deferredModules) nodes.set(address.text, { address: address.text, deferred: true });

  const edges: { from: string; to: string }[] = [];
  for (const edge of blockEdges.values()) {
    const dependents = instancesByBlock.get(edge.from) ?? [];
    const dependencies = instancesByBlock.get(edge.to) ?? [];
    if (
      dependents.length * dependencies.length <=
      Math.max(MOST_DIRECT_EDGES, dependents.length, dependencies.length)
    ) {
      for (const from of dependents) {
        for (const to of dependencies) if (mayReach(from, to)) edges.push({ from: from.text, to: to.text });
      }
      continue;
    }
    const join = `${edge.to} (all)`;
    if (!nodes.has(join)) for (const to of dependencies) edges.push({ from: join, to: to.text });
    nodes.set(join, { address: join });
    for (const from of dependents) edges.push({ from: from.text, to: join });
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
