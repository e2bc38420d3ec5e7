import type { Resource } from "@planwalk/configs/internal";
import type { Reporter } from "@planwalk/diagnostics/internal";
import { type PreparedBody, prepareBody } from "@planwalk/schema";
import { components } from "../graph/algorithms.ts";
import { ConfigGraph, needsOf } from "../graph/config-graph.ts";
import type { ModuleNamed, NamedOf } from "../module/named.ts";
import { type ResourceBlock, resourceBlock, unknownType } from "../module/resource-block.ts";
import type { StaticModule } from "../module/static-module.ts";

/** What `inspect` works out before it evaluates anything. */
interface Outline {
  bodyOf(resource: Resource): PreparedBody;
  readonly circular: ReadonlySet<ModuleNamed>;
}

export function outline(root: StaticModule, reporter: Reporter): Outline {
  const modules = [...root.tree()];
  const blocks = modules.flatMap((module) =>
    Array.from(module.resources.values(), (named) => blockOf(module, named, reporter)),
  );
  const bodies = new Map(blocks.map(({ resource, body }) => [resource, body]));
  const graph = new ConfigGraph(modules, blocks, []);
  const cycles = graph.cycles();
  reporter.report(cycles);
  return {
    bodyOf: (resource) => bodies.get(resource) ?? prepareBody(resource.body, undefined),
    circular: new Set(cycles.length > 0 ? namesInCycles(graph, modules) : []),
  };
}

function namesInCycles(graph: ConfigGraph, modules: readonly StaticModule[]): ModuleNamed[] {
  const inCycles = new Set(components(graph.vertices, needsOf).flatMap((members) => (members[1] ? members : [])));
  return modules.flatMap(namesIn).filter((named) => {
    const vertex = graph.vertexOf(named);
    return vertex && inCycles.has(vertex);
  });
}

/** Provisioners and imports are left out, as they are not evaluated here. */
function blockOf(module: StaticModule, named: NamedOf<"resource">, reporter: Reporter): ResourceBlock {
  const resource = named.declaration;
  if (!module.schemaOf(resource) && module.schemas(resource.providerSource))
    reporter.fail(unknownType(module, resource));
  return resourceBlock(module, named);
}

function namesIn({ variables, locals, resources, calls }: StaticModule): ModuleNamed[] {
  const ofCalls = [...calls.values()].flatMap(({ whole, outputs }) => [whole, ...outputs.values()]);
  return [...variables.values(), ...locals.values(), ...resources.values(), ...ofCalls];
}
