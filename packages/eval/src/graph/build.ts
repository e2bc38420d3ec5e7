import type { ProviderAddress } from "@planwalk/addrs";
import { configAddress } from "@planwalk/addrs";
import type { Output, ProviderBlock } from "@planwalk/configs/internal";
import type { Range } from "@planwalk/diagnostics";
import type { ActionBlock } from "../module/action-block.ts";
import type { ModuleNamed } from "../module/named.ts";
import { conditionSources, type ResourceBlock, triggeredBy } from "../module/resource-block.ts";
import type { StaticModule } from "../module/static-module.ts";
import type { Source } from "../scope/names.ts";
import type { Declaration, Vertex } from "./vertex.ts";

/** A `ModuleNamed`, a root output, a module for its expansion, or the address of a check, an action or a provider. */
type Key = ModuleNamed | Output | StaticModule | string;

export type Vertices = Map<Key, Vertex>;

/** A provider's configuration, as far as it refers to anything. */
export interface ProviderUse {
  readonly address: ProviderAddress;
  readonly module: StaticModule;
  readonly block: Pick<ProviderBlock, "range" | "forEach"> | undefined;
  readonly body: Source;
}

export function buildVertices(
  modules: Iterable<StaticModule>,
  blocks: Iterable<ResourceBlock>,
  providers: Iterable<ProviderUse>,
  actions: Iterable<ActionBlock>,
): Vertices {
  const builder = new Builder();
  for (const module of modules) addModule(builder, module);
  for (const block of blocks) addBlock(builder, block);
  for (const block of actions) {
    const vertex = builder.add(block.name, block.module, { kind: "action", block }, block.name, block.action.range);
    builder.refer(vertex, block.module, block.sources);
    builder.need(vertex, block.provider.text);
  }
  for (const provider of providers) {
    const { module, address, block, body } = provider;
    const vertex = builder.add(
      address.text,
      module,
      { kind: "provider", provider: address },
      address.text,
      block?.range,
    );
    builder.refer(vertex, module, [body, block?.forEach]);
  }
  return builder.link();
}

function addModule(builder: Builder, module: StaticModule): void {
  const { parent, node } = module;
  const call = node.call && parent?.calls.get(node.call.name);
  const nameOf = (name: string) => (parent ? `${node.path.text}.${name}` : name);
  if (parent && call) {
    const { count, forEach, enabled, providers, dependsOn, range } = call.whole.declaration;
    const expansion = builder.add(module, module, { kind: "expansion" }, `the instances of ${node.path.text}`, range);
    builder.refer(expansion, parent, [
      dependsOn,
      count,
      forEach,
      enabled,
      ...providers.map(({ inParent }) => inParent.key),
    ]);
    builder.need(expansion, parent);
    builder.partOf(parent, builder.add(call.whole, module, { kind: "module" }, node.path.text, range));
  }
  for (const [name, named] of module.variables) {
    const vertex = builder.add(named, module, { kind: "value", named }, nameOf(`var.${name}`), named.declaration.range);
    if (parent) builder.refer(vertex, parent, [node.call?.arguments.get(name)?.expression]);
    builder.refer(vertex, module, conditionSources(named.declaration.validations));
    builder.partOf(module, vertex);
  }
  for (const [name, named] of module.locals) {
    const vertex = builder.add(
      named,
      module,
      { kind: "value", named },
      nameOf(`local.${name}`),
      named.declaration.range,
    );
    builder.refer(vertex, module, [named.declaration.expression]);
    builder.partOf(module, vertex);
  }
  for (const [name, output] of node.module.outputs) {
    const key = call?.outputs.get(name) ?? output;
    const vertex = builder.add(key, module, { kind: "output", output }, nameOf(`output.${name}`), output.range);
    builder.refer(vertex, module, [output.expression, output.dependsOn, ...conditionSources(output.preconditions)]);
    builder.partOf(module, vertex);
  }
  for (const [name, check] of node.module.checks) {
    const vertex = builder.add(
      nameOf(`check ${name}`),
      module,
      { kind: "check", check },
      nameOf(`check.${name}`),
      check.range,
    );
    builder.refer(vertex, module, conditionSources(check.assertions));
    builder.need(vertex, check.dataSource && module.resources.get(check.dataSource.name.text));
  }
}

function addBlock(builder: Builder, block: ResourceBlock): void {
  const { module, named, resource } = block;
  const vertex = builder.add(named, module, { kind: "resource", block }, block.address.text, resource.range);
  builder.refer(vertex, module, block.sources);
  for (const outer of block.outerSources) builder.refer(vertex, outer.module, outer.sources);
  for (const { name } of triggeredBy(block, "before")) builder.need(vertex, configAddress(module.node.path, name).text);
  builder.need(vertex, block.provider.text);
  if (resource.check === undefined) builder.partOf(module, vertex);
}

/** Edges are kept by key until every vertex exists. One to something undeclared is dropped: validation reports it. */
class Builder {
  readonly #vertices: Vertices = new Map();
  readonly #edges: { from: Vertex | Key; to: Vertex | Key; key?: string | number | undefined }[] = [];

  add(key: Key, module: StaticModule, declaration: Declaration, name: string, range: Range | undefined): Vertex {
    const vertex: Vertex = { ...declaration, name, range, module, needs: new Map() };
    this.#vertices.set(key, vertex);
    this.need(vertex, module);
    return vertex;
  }

  need(from: Vertex, to: Key | undefined): void {
    if (to) this.#edges.push({ from, to });
  }

  partOf(module: StaticModule, member: Vertex): void {
    const whole = module.node.call && module.parent?.calls.get(module.node.call.name)?.whole;
    if (whole) this.#edges.push({ from: whole, to: member });
  }

  refer(from: Vertex, module: StaticModule, sources: readonly (Source | undefined)[]): void {
    for (const source of sources) {
      for (const { referent } of source ? module.uses(source).resolved : []) {
        if (referent.kind === "builtin") continue;
        this.#edges.push({ from, to: referent.named, key: referent.literalKey });
        this.need(from, referent.follows);
      }
    }
  }

  link(): Vertices {
    const find = (end: Vertex | Key) => (typeof end === "object" && "needs" in end ? end : this.#vertices.get(end));
    for (const edge of this.#edges) {
      const [from, to] = [find(edge.from), find(edge.to)];
      // Evaluation knows where a reference to oneself is allowed.
      if (!from || !to || from === to) continue;
      const keys = from.needs.get(to) ?? new Set<string>();
      from.needs.set(to, edge.key === undefined || keys === "all" ? "all" : keys.add(String(edge.key)));
    }
    return this.#vertices;
  }
}
