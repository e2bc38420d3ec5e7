import {
  type ConfigAddress,
  configAddress,
  type InstanceAddress,
  parseActionAddress,
  type Target,
  targetContains,
  targetTouchesConfig,
} from "@planwalk/addrs/internal";
import {
  type ConfigGraph,
  needsOf,
  type ResourceBlock,
  reachable,
  triggeredBy,
  type Vertex,
} from "@planwalk/eval/internal";
import type { Plan } from "@planwalk/plans";
import { groupedBy } from "../basics/multimap.ts";
import type { Block } from "./block.ts";
import { excludes, isExclusion, verticesNotExcluded } from "./exclusion.ts";
import { targetsTouching } from "./touching.ts";

/** The targeted resources, all that they need, and the root outputs that need no other resource. */
export function verticesInScope(graph: ConfigGraph, targets: readonly Target[]): Set<Vertex> {
  if (targets.length === 0) return new Set(graph.vertices);
  // What waits for a module as a whole does not wait for its checks, but brings them along.
  const checks = groupedBy(
    graph.vertices.filter(({ kind }) => kind === "check"),
    ({ module }) => module.node.path.text,
  );
  const comingAlong = (vertex: Vertex): readonly Vertex[] => {
    if (vertex.kind === "resource") return actionsAfter(graph, vertex.block);
    return vertex.kind === "module" && !isExclusion(targets) ? (checks.get(vertex.module.node.path.text) ?? []) : [];
  };
  const broughtBy = (vertex: Vertex) => [...needsOf(vertex), ...comingAlong(vertex)];
  const chosen = isExclusion(targets)
    ? verticesNotExcluded(graph, targets)
    : graph.vertices.filter((vertex) => isTargeted(vertex, targets));
  const scope = reachable(chosen, broughtBy);
  const blocks = new Set([...scope].flatMap((vertex) => (vertex.kind === "resource" ? [vertex.name] : [])));
  const outputs = graph.vertices.filter((vertex) => {
    if (vertex.kind !== "output" || vertex.module.parent) return false;
    const dependencies = graph.dependenciesOf(vertex);
    return dependencies.length > 0 && dependencies.every((block) => blocks.has(block));
  });
  return reachable([...scope, ...outputs], broughtBy);
}

function isTargeted(vertex: Vertex, targets: readonly Target[]): boolean {
  if (vertex.kind === "resource") return targetsTouching(targets, vertex.block.address).length > 0;
  if (vertex.kind === "action") {
    const address = configAddress(vertex.module.node.path, vertex.block.action.name);
    return targets.some((target) => target.kind === "resource" && targetTouchesConfig(target, address));
  }
  // A targeted module may hold only objects whose blocks are gone. It is expanded all the same.
  const { names } = vertex.module.node.path;
  const holds = (target: Target) => target.module.path.names.every((name, depth) => name === names[depth]);
  return vertex.kind === "expansion" && targets.some((target) => target.kind === "module" && holds(target));
}

/** Of a block that a target names, only the targeted instances count. A block that is merely needed comes whole. */
export function isInstanceInScope(
  targets: readonly Target[],
  address: InstanceAddress,
  block: Block | undefined,
): boolean {
  if (targets.length === 0) return true;
  const near = targetsTouching(targets, configAddress(address.module.path, address.resource));
  if (isExclusion(targets)) return !near.some((target) => excludes(target, address));
  if (near.some((target) => targetContains(target, address))) return true;
  return block !== undefined && targetsTouching(targets, block.address).length === 0;
}

/** For a resource that has no block, and so cannot be needed by another. */
export function mayBeInScope(targets: readonly Target[], address: ConfigAddress): boolean {
  return targets.length === 0 || isExclusion(targets) || targetsTouching(targets, address).length > 0;
}

function actionsAfter(graph: ConfigGraph, block: ResourceBlock): Vertex[] {
  return triggeredBy(block, "after").flatMap(
    ({ name }) => graph.vertexOf(configAddress(block.module.node.path, name).text) ?? [],
  );
}

/** To invoke an action is to target it. */
export function targetsOf({ targets = [], invoked }: Partial<Pick<Plan, "targets" | "invoked">>): readonly Target[] {
  const address = invoked === undefined ? undefined : parseActionAddress(invoked);
  return address?.ok ? [{ kind: "resource", ...address.value }] : targets;
}
