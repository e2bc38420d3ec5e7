import type { Repeatable } from "@planwalk/configs/internal";
import { type ConfigGraph, isImpure, type StaticModule, type Vertex } from "@planwalk/eval/internal";
import { expressionOf } from "./reach.ts";

/** The block or module call that a vertex repeats, and the module in which that is written. */
function repeatedBy(vertex: Vertex): { block: Repeatable; within: StaticModule } | undefined {
  const { module } = vertex;
  if (vertex.kind === "resource") return { block: vertex.block.resource, within: module };
  const { call } = module.node;
  return vertex.kind === "expansion" && call && module.parent ? { block: call, within: module.parent } : undefined;
}

/**
 * The resources and module calls whose `count` or `for_each` might be unknown, since it reads a resource, an impure function
 * or an unknown input. `depends_on` passes on no value, so it does not count.
 */
export function uncertainExpansions(graph: ConfigGraph, areInputsKnown: boolean): Set<Vertex> {
  const unsure = new Set<Vertex | undefined>();
  const uncertain = new Set<Vertex>();
  for (const vertex of graph.vertices) {
    const repeated = repeatedBy(vertex);
    const repetition = repeated && (repeated.block.count ?? repeated.block.forEach ?? repeated.block.enabled);
    if (repetition) {
      const read = repeated.within.uses(repetition).needs.map((named) => graph.vertexOf(named));
      if (!areInputsKnown || isImpure(repetition) || read.some((one) => unsure.has(one))) uncertain.add(vertex);
    }
    const expression = expressionOf(vertex);
    const isUnsure =
      vertex.kind === "expansion"
        ? uncertain.has(vertex)
        : vertex.kind === "resource" ||
          [...vertex.needs.keys()].some((need) => unsure.has(need)) ||
          (expression !== undefined && isImpure(expression));
    if (isUnsure) unsure.add(vertex);
  }
  return uncertain;
}
