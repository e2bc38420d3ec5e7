import { type ConfigGraph, isImpure, needsOf, reachable, type Vertex } from "@planwalk/eval/internal";
import type { Expression } from "@planwalk/hcl";
import { addTo } from "../basics/multimap.ts";
import type { Block } from "./block.ts";

// Questions about what reaches what in a configuration, which only deferral asks.

const usersByGraph = new WeakMap<ConfigGraph, Map<Vertex, Vertex[]>>();

/** What refers to a declaration. */
export function usersOf(graph: ConfigGraph, vertex: Vertex): readonly Vertex[] {
  let users = usersByGraph.get(graph);
  if (!users) {
    users = new Map();
    for (const user of graph.vertices) for (const need of needsOf(user)) addTo(users, need, user);
    usersByGraph.set(graph, users);
  }
  return users.get(vertex) ?? [];
}

/** The resource blocks that a block needs other than through a provider's configuration. */
export function directDependencies(graph: ConfigGraph, { named }: Block): Set<string> {
  const start = graph.vertexOf(named);
  const reached = reachable(start ? [start] : [], (vertex) => (vertex.kind === "provider" ? [] : needsOf(vertex)));
  return new Set([...reached].flatMap(({ kind, name }) => (kind === "resource" ? [name] : [])));
}

/** Whether all that comes of a data source ends in providers' configurations, as credentials do. */
export function onlyConfiguresProviders(graph: ConfigGraph, { named }: Block): boolean {
  const start = graph.vertexOf(named);
  const onward = (vertex: Vertex) =>
    vertex.kind === "provider" ? [] : usersOf(graph, vertex).filter(({ kind }) => kind !== "module");
  const users = [...reachable(start ? onward(start) : [], onward)];
  const isOtherUse = ({ kind, module }: Vertex) =>
    kind === "output" ? !module.parent : kind !== "value" && kind !== "provider";
  return users.some(({ kind }) => kind === "provider") && !users.some(isOtherUse);
}

/** The ephemeral resources whose values can reach a block's own arguments and provisioners. */
export function ephemeralsReadBy(graph: ConfigGraph, { named }: Block): Vertex[] {
  const start = graph.vertexOf(named);
  const onward = (vertex: Vertex) =>
    [...needsOf(vertex)].filter((need) => (vertex.kind !== "module" || need.kind === "output") && mayBeEphemeral(need));
  return [...reachable(start ? onward(start) : [], onward)].filter(({ kind }) => kind === "resource");
}

function mayBeEphemeral(vertex: Vertex): boolean {
  if (vertex.kind === "resource") return vertex.block.resource.name.mode === "ephemeral";
  if (vertex.kind === "output") return vertex.output.ephemeral;
  if (vertex.kind === "value") return vertex.named.kind !== "variable" || vertex.named.declaration.ephemeral;
  return vertex.kind === "module";
}

/** Whether a provider's configuration reads a value that `timestamp()` or the like makes. */
export function hasImpureProvider({ vertices }: ConfigGraph): boolean {
  const providers = vertices.filter(({ kind }) => kind === "provider");
  const read = reachable(providers, (vertex) => (vertex.kind === "resource" ? [] : needsOf(vertex)));
  return [...read].map(expressionOf).some((expression) => expression && isImpure(expression));
}

export function expressionOf(vertex: Vertex): Expression | undefined {
  if (vertex.kind === "output") return vertex.output.expression;
  if (vertex.kind !== "value") return undefined;
  const { named, module } = vertex;
  if (named.kind === "local") return named.declaration.expression;
  return named.kind === "variable" ? module.node.call?.arguments.get(named.declaration.name)?.expression : undefined;
}
