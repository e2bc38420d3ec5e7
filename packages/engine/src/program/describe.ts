import type { ResourceMode } from "@planwalk/addrs";
import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import type { EngineOptions } from "../basics/options.ts";
import { loadProgram } from "./program.ts";

/** The resource blocks of a configuration, and which depends on which. */
export interface DependencyGraph {
  readonly nodes: readonly { readonly address: string; readonly kind: ResourceMode }[];
  /** `from` depends on `to`. An edge that others imply is left out. */
  readonly edges: readonly { readonly from: string; readonly to: string }[];
}

/** The resource blocks of a configuration, and which depends on which. */
export async function dependencyGraph(options: EngineOptions): Promise<Outcome<DependencyGraph>> {
  const program = await loadProgram(options, []);
  if (!program.ok || hasErrors(program.diagnostics)) return failed(program.diagnostics);
  const { blocks } = program.value;
  const neededBy = (address: string) => blocks.get(address)?.dependencies() ?? [];
  const nodes = Array.from(blocks.values(), ({ address }) => ({ address: address.text, kind: address.resource.mode }));
  const edges = nodes.flatMap(({ address: from }) => {
    const implied = new Set(neededBy(from).flatMap(neededBy));
    return neededBy(from).flatMap((to) => (implied.has(to) ? [] : [{ from, to }]));
  });
  return ok({ nodes, edges }, program.diagnostics);
}
