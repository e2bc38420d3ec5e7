import { type Diagnostic, error } from "@planwalk/diagnostics";
import { components, cycleThrough } from "@planwalk/eval/internal";
import { groupedBy } from "../basics/multimap.ts";
import type { EdgeBundle, StoredEdge } from "./destroy-order.ts";
import { Firmness } from "./firmness.ts";
import { describeStep, type Step } from "./step.ts";

type Edge = Pick<StoredEdge, "later" | "earlier">;

/** Rule: an edge is dropped only if it would close a cycle with firmer ones. A cycle that remains is an error. */
export function addWithoutCycles(
  steps: readonly Step[],
  bundles: readonly EdgeBundle[],
  firmnessOf: (edge: StoredEdge) => number,
): Diagnostic[] {
  const tangles = cyclesAmong(new Set(steps), bundles).map((members) => new Set(members));
  const tangleOf = new Map(tangles.flatMap((tangle) => Array.from(tangle, (step) => [step, tangle] as const)));
  const tangleAround = ({ later, earlier }: Edge) => {
    const tangle = tangleOf.get(later);
    return tangle?.has(earlier) ? tangle : undefined;
  };
  add(bundles.filter((bundle) => !tangleAround(bundle)));
  const edges = bundles.filter(tangleAround).flatMap((bundle) => bundle.parts());
  const byTangle = groupedBy(edges, tangleAround);
  for (const [tangle, candidates] of byTangle) {
    if (!tangle) add(candidates);
    else for (const trial of firmestFirst(candidates, firmnessOf)) addIfFitting(tangle, trial);
  }
  return tangles.flatMap((tangle) => cyclesAmong(tangle, [])).flatMap(([first]) => (first ? [cycleError(first)] : []));
}

interface Trial {
  readonly firmness: number;
  readonly edges: readonly StoredEdge[];
}

/** Like edges between two blocks stand or fall together, so the trials do not grow in number with the instances. */
function firmestFirst(edges: readonly StoredEdge[], firmnessOf: (edge: StoredEdge) => number): Trial[] {
  const alike = groupedBy(edges, (edge) => {
    const { user, used, later, earlier } = edge;
    const ends = [user, used].flatMap(({ address, action }) => [address.configText, action]);
    return [firmnessOf(edge), later.work.kind, earlier.work.kind, ...ends].join(" ");
  });
  return [...alike.values()]
    .flatMap((edges) => (edges[0] ? [{ firmness: firmnessOf(edges[0]), edges }] : []))
    .sort((a, b) => b.firmness - a.firmness);
}

function addIfFitting(tangle: ReadonlySet<Step>, { firmness, edges }: Trial): void {
  if (firmness === Firmness.pastUse || cyclesAmong(tangle, edges).length === 0) add(edges);
}

function add(edges: readonly Edge[]): void {
  for (const { later, earlier } of edges) later.needs.push(earlier);
}

/** The cycles that the steps would form if the edges were added. */
function cyclesAmong(steps: ReadonlySet<Step>, edges: readonly Edge[]): Step[][] {
  const extra = groupedBy(edges, ({ later }) => later);
  const needsOf = (step: Step) =>
    [...step.needs, ...(extra.get(step) ?? []).map(({ earlier }) => earlier)].filter((need) => steps.has(need));
  return components(steps, needsOf).filter((members) => members.length > 1);
}

function cycleError(start: Step): Diagnostic {
  const chain = cycleThrough(start, (step) => step.needs).flatMap((step) => describeStep(step) ?? []);
  return error(
    "The changes cannot be put in order",
    `Each of these must wait for the next, and the last for the first:\n  ${chain.join("\n  ")}`,
  );
}
