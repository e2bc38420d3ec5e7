import type { Vertex } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import type { ChangeStep, Step, Steps } from "./step.ts";

/** Rule: the data source of a `check` block is read after all creates and updates. */
export function orderChecksLast(
  steps: Steps,
  starts: ReadonlyMap<Vertex, Step>,
  applying: readonly ChangeStep[],
): void {
  const checking = [...starts].filter(
    ([vertex]) => vertex.kind === "resource" && vertex.block.resource.check !== undefined,
  );
  if (checking.length === 0) return;
  const changed = steps.join("all changes");
  for (const step of applying) if (changesAnObject(step.work.change)) changed.needs.push(step);
  for (const [, start] of checking) start.needs.push(changed);
}

function changesAnObject({ address, action }: Change): boolean {
  return address.resource.mode === "managed" && action !== "no-op";
}
