import type { ModuleAddress } from "@planwalk/addrs";
import { memoised, reachable, type Vertex } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import { addTo } from "../basics/multimap.ts";
import type { Block } from "../program/block.ts";
import type { Program } from "../program/program.ts";
import { usersOf } from "../program/reach.ts";
import { addWithoutCycles } from "./cycles.ts";
import type { Dependency } from "./dependencies.ts";
import { type Destroys, edgesOfDestroys } from "./destroy-order.ts";
import { Firmness } from "./firmness.ts";
import { addressOf, type Steps } from "./step.ts";

/**
 * Rule: what a block refers to orders its changes against destroys too. A new object and a data source have no stored
 * dependencies, and an older object's may lack a reference. These edges give way to all others.
 */
export function orderNewUsers(program: Program, steps: Steps, destroys: Destroys): void {
  const destroyedFor = destroyedBlocksUsedBy(program, destroys);
  const seenFrom = memoised((module: ModuleAddress) =>
    memoised((name: string): Dependency => ({ storedAs: name, block: name, seenFrom: module })),
  );
  const unstored = (change: Change): Dependency[] => {
    const { action, address } = change;
    const block = action === "delete" ? undefined : program.blocks.get(address.configText);
    const used = block ? destroyedFor(block) : [];
    if (used.length === 0) return [];
    const stored = new Set(destroys.dependenciesOf(change).map(({ block }) => block));
    return used.filter((name) => !stored.has(name)).map(seenFrom(address.module));
  };
  const edges = edgesOfDestroys(steps, { ...destroys, dependenciesOf: memoised(unstored) });
  if (edges.length > 0) addWithoutCycles(steps.all, edges, () => Firmness.newReference);
}

/** Whoever needs a module as a whole also uses the objects that this plan removes from it. */
function destroyedBlocksUsedBy(
  { graph, blocks }: Program,
  { early, late }: Destroys,
): (block: Block) => readonly string[] {
  const destroyed = new Set([...early, ...late].map((step) => addressOf(step).configText));
  const undeclared = [...destroyed].filter((name) => !blocks.has(name));
  const leaving = new Map<Vertex, (readonly string[])[]>();
  for (const module of graph.vertices.filter(({ kind }) => kind === "module")) {
    const inside = undeclared.filter((name) => name.startsWith(`${module.name}.`));
    if (inside.length === 0) continue;
    for (const user of reachable([module], (vertex) => usersOf(graph, vertex))) addTo(leaving, user, inside);
  }
  return (block) => {
    const vertex = graph.vertexOf(block.named);
    const declared = block.dependencies().filter((name) => destroyed.has(name));
    return [...declared, ...new Set(((vertex && leaving.get(vertex)) ?? []).flat())];
  };
}
