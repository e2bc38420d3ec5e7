import type { Resource } from "@planwalk/configs";
import type { Diagnostic } from "@planwalk/diagnostics";
import type { Named, StaticModule } from "@planwalk/eval";
import { type PreparedBody, prepareBody } from "@planwalk/schema";
import { components } from "../graph/algorithms.ts";
import { ConfigGraph, needsOf } from "../graph/config-graph.ts";
import { type Block, prepareBlock, unknownType } from "../program/block.ts";

/** What `inspect` works out before it evaluates anything. */
interface Outline {
  bodyOf(resource: Resource): PreparedBody;
  readonly circular: ReadonlySet<Named>;
}

export function outline(root: StaticModule, diagnostics: Diagnostic[]): Outline {
  const modules = [...root.tree()];
  const blocks = modules.flatMap((module) =>
    Array.from(module.resources.values(), (named) => blockOf(module, named, diagnostics)),
  );
  const bodies = new Map(blocks.map(({ resource, body }) => [resource, body]));
  const graph = new ConfigGraph(modules, blocks, []);
  const cycles = graph.cycles();
  diagnostics.push(...cycles);
  return {
    bodyOf: (resource) => bodies.get(resource) ?? prepareBody(resource.body, undefined),
    circular: new Set(cycles.length > 0 ? namesInCycles(graph, modules) : []),
  };
}

function namesInCycles(graph: ConfigGraph, modules: readonly StaticModule[]): Named[] {
  const inCycles = new Set(components(graph.vertices, needsOf).flatMap((members) => (members[1] ? members : [])));
  return modules.flatMap(namesIn).filter((named) => {
    const vertex = graph.vertexOf(named);
    return vertex && inCycles.has(vertex);
  });
}

/** Provisioners and imports are left out, as they are not evaluated here. */
function blockOf(module: StaticModule, named: Block["named"], diagnostics: Diagnostic[]): Block {
  const resource = named.declaration;
  if (!module.schemaOf(resource) && module.schemas(resource.providerSource))
    diagnostics.push(unknownType(module, resource));
  return prepareBlock(module, named, [], []);
}

function namesIn({ variables, locals, resources, calls }: StaticModule): Named[] {
  const ofCalls = [...calls.values()].flatMap(({ whole, outputs }) => [whole, ...outputs.values()]);
  return [...variables.values(), ...locals.values(), ...resources.values(), ...ofCalls];
}
