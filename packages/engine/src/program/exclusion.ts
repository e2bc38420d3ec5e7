import {
  type ConfigAddress,
  configAddress,
  type InstanceAddress,
  type Target,
  targetContains,
  targetTouchesConfig,
} from "@planwalk/addrs/internal";
import type { ConfigGraph, Vertex } from "@planwalk/eval/internal";
import type { PlanTarget } from "@planwalk/plans/internal";
import { targetsTouching } from "./touching.ts";

export function isExclusion(targets: readonly PlanTarget[]): boolean {
  return targets[0]?.isExcluded === true;
}

/** An address without any key names its blocks in every instance of the modules on the way. */
function excludesWhole(target: Target, block: ConfigAddress): boolean {
  const hasKey =
    target.module.text !== target.module.path.text || (target.kind === "resource" && target.key !== undefined);
  return !hasKey && targetTouchesConfig(target, block);
}

export function excludes(target: Target, address: InstanceAddress): boolean {
  return targetContains(target, address) || excludesWhole(target, configAddress(address.module.path, address.resource));
}

/** Rule: what depends on a block is left out as soon as one instance of that block may be. */
export function verticesNotExcluded(graph: ConfigGraph, targets: readonly Target[]): Vertex[] {
  const isHit = (vertex: Vertex, by: typeof excludesWhole) =>
    vertex.kind === "resource" &&
    targetsTouching(targets, vertex.block.address).some((target) => by(target, vertex.block.address));
  const touched = new Set(
    graph.vertices.filter((vertex) => isHit(vertex, targetTouchesConfig)).map(({ name }) => name),
  );
  return graph.vertices.filter(
    (vertex) =>
      ["resource", "expansion", "check"].includes(vertex.kind) &&
      !isHit(vertex, excludesWhole) &&
      !graph.dependenciesOf(vertex).some((name) => touched.has(name)),
  );
}
