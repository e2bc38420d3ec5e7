import type { Plan } from "@planwalk/plans";
import { allChanges } from "@planwalk/plans/internal";
import { type Graph, paragraphsAround } from "@planwalk/render/internal";
import { type Answers, describeInstances } from "./instances.ts";
import type { Edge, PageReport } from "./report.ts";

/** A graph of instances has nodes that only join many edges. Those are passed through. */
function edgesBetweenBlocks(plan: Plan, { edges }: Graph): Edge[] {
  const blocks = new Map(allChanges(plan).map(({ address }) => [address.text, address.configText]));
  const used = new Map<string, Set<string>>();
  for (const edge of edges) {
    const from = blocks.get(edge.from) ?? edge.from;
    used.set(from, (used.get(from) ?? new Set<string>()).add(blocks.get(edge.to) ?? edge.to));
  }
  const isBlock = new Set(blocks.values());
  return [...isBlock].flatMap((from) =>
    [...(used.get(from) ?? [])]
      .flatMap((to) => (isBlock.has(to) ? to : [...(used.get(to) ?? [])]))
      .map((to) => ({ from, to })),
  );
}

export async function describePage(name: string, plan: Plan, answers: Answers, graph: Graph): Promise<PageReport> {
  return {
    name,
    summary: paragraphsAround([], plan, { color: true }, answers.notes).join("\n"),
    edges: edgesBetweenBlocks(plan, graph),
    ...(await describeInstances(plan, answers)),
  };
}
