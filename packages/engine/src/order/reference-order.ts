import type { Vertex } from "@planwalk/eval/internal";
import type { ChangeStep, Step, Steps } from "./step.ts";

/**
 * Rule: a step comes after all that its expressions reach. A reference to a resource waits for all its instances,
 * unless its key is written as a constant. Returns the step that evaluates each vertex.
 */
export function orderByReferences(
  steps: Steps,
  scope: ReadonlySet<Vertex>,
  applying: ReadonlyMap<string, readonly ChangeStep[]>,
): Map<Vertex, Step> {
  const starts = new Map(Array.from(scope, (vertex) => [vertex, steps.add({ kind: "evaluate", vertex })]));
  const wantedKeys = new Map<Vertex, Set<string>>();
  for (const [vertex, start] of starts) {
    for (const [need, keys] of vertex.needs) {
      const needed = starts.get(need);
      if (needed) start.needs.push(needed);
      if (need.kind !== "resource") continue;
      if (keys === "all") start.needs.push(steps.join(`applied ${need.name}`));
      for (const key of keys === "all" ? [] : keys) {
        start.needs.push(steps.join(`applied ${need.name} ${key}`));
        wantedKeys.set(need, (wantedKeys.get(need) ?? new Set<string>()).add(key));
      }
    }
  }

  for (const [vertex, start] of starts) {
    for (const step of (vertex.kind === "resource" && applying.get(vertex.name)) || []) {
      const key = String(step.work.change.address.key);
      step.needs.push(start);
      steps.findJoin(`applied ${vertex.name}`)?.needs.push(step);
      if (wantedKeys.get(vertex)?.has(key)) steps.join(`applied ${vertex.name} ${key}`).needs.push(step);
    }
  }
  return starts;
}
