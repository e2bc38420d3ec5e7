import { memoised, reachable } from "@planwalk/eval/internal";
import { groupedBy } from "../basics/multimap.ts";
import { blockOfEndpoint, declaredStatement, type Endpoint } from "../moves/statement.ts";
import type { Program } from "../program/program.ts";

interface LaterName {
  readonly block: string;
  /** Its objects have left the neighbours that they had. */
  readonly isElsewhere: boolean;
}

const pathOf = ({ steps }: Endpoint) => steps.map(({ name }) => name).join(".");

/**
 * Rule: a stored dependency follows the objects that `moved` has taken to another block. A move rewrites no
 * dependencies in the state, so they name the old block until their own object is next written.
 */
export function laterNames(program: Program): (block: string) => readonly LaterName[] {
  const renamings = [...program.modules.values()].flatMap((module) =>
    module.node.module.moved.map((moved) => {
      const { from, to } = declaredStatement(module, moved);
      const isOfModule = !from.resource;
      const changesModule = !isOfModule && pathOf(from) !== pathOf(to);
      return { from: blockOfEndpoint(from), to: blockOfEndpoint(to), isOfModule, changesModule };
    }),
  );
  const bySource = groupedBy(renamings, ({ from }) => from);
  const ofModules = renamings.filter(({ isOfModule }) => isOfModule);

  return memoised((original) => {
    const elsewhere = new Set<string>();
    // A module may move into itself, so its move is followed only once.
    const unused = new Set(ofModules);
    const names = reachable([original], (block) => {
      const enclosing = [...unused].filter((move) => block.startsWith(`${move.from}.`) && unused.delete(move));
      return [...(bySource.get(block) ?? []), ...enclosing].map(({ from, to, changesModule }) => {
        const next = to + block.slice(from.length);
        if (changesModule || elsewhere.has(block)) elsewhere.add(next);
        return next;
      });
    });
    return Array.from(names, (block) => ({ block, isElsewhere: elsewhere.has(block) }));
  });
}
