import { staticPath } from "@planwalk/hcl";
import type { OutputChange, Plan } from "@planwalk/plans";
import { formatPath, type Path } from "@planwalk/values";
import { reachable } from "../graph/algorithms.ts";
import type { Vertex } from "../graph/vertex.ts";
import { groupedBy } from "../multimap.ts";
import type { Program } from "../program/program.ts";
import type { Ledger } from "./ledger.ts";

/** The attributes of drifted resources that something which changes reads, directly or through named values. */
export function relevantAttributes(
  { graph }: Program,
  ledger: Ledger,
  outputs: readonly OutputChange[],
): Plan["relevantAttributes"] {
  if (ledger.drift.length === 0) return [];
  const changedOutputs = new Set(outputs.flatMap(({ name, action }) => (action === "no-op" ? [] : [`output.${name}`])));
  const changing = graph.vertices.filter(({ name }) => ledger.changingBlocks.has(name) || changedOutputs.has(name));
  const readers = reachable(changing, (vertex) =>
    [...vertex.needs.keys()].filter(({ kind }) => kind !== "resource" && kind !== "provider"),
  );

  const drifted = groupedBy(ledger.drift, ({ address }) => address.configText);
  const found = new Map<string, { resource: string; path: Path }>();
  for (const [block, path] of [...readers].flatMap((reader) => attributesReadBy(reader, graph))) {
    for (const { address } of drifted.get(block) ?? [])
      found.set(address.text + formatPath(path), { resource: address.text, path });
  }
  return [...found.values()];
}

function attributesReadBy({ references }: Vertex, graph: Program["graph"]): [string, Path][] {
  return references.flatMap(([{ steps }, { named, length }]) => {
    const vertex = graph.vertexOf(named);
    if (vertex?.kind !== "resource") return [];
    const step = steps[steps[length]?.kind === "index" ? length + 1 : length];
    return [[vertex.name, (step && staticPath([step])) ?? []]];
  });
}
