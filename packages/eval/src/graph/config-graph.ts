import { providerBlockText } from "@planwalk/addrs/internal";
import { type Diagnostic, error, formatPlace } from "@planwalk/diagnostics";
import { compareStrings } from "@planwalk/values/internal";
import type { ActionBlock } from "../module/action-block.ts";
import type { ModuleNamed } from "../module/named.ts";
import type { ResourceBlock } from "../module/resource-block.ts";
import type { StaticModule } from "../module/static-module.ts";
import { components, cycleThrough, reachable } from "./algorithms.ts";
import { buildVertices, type ProviderUse, type Vertices } from "./build.ts";
import type { Vertex } from "./vertex.ts";

export const needsOf = (vertex: Vertex): Iterable<Vertex> => vertex.needs.keys();

const NO_BLOCKS: readonly string[] = [];

/** Which declaration refers to which. It finds cycles, what a `-target` brings with it, and the dependencies to store. */
export class ConfigGraph {
  /** Each after all that it needs. */
  readonly vertices: readonly Vertex[];
  readonly #byKey: Vertices;
  readonly #components: readonly Vertex[][];
  #dependencies: Map<Vertex, readonly string[]> | undefined;
  #createsBeforeDestroying: Set<Vertex> | undefined;

  constructor(
    modules: Iterable<StaticModule>,
    blocks: Iterable<ResourceBlock>,
    providers: Iterable<ProviderUse>,
    actions: Iterable<ActionBlock> = [],
  ) {
    this.#byKey = buildVertices(modules, blocks, providers, actions);
    this.#components = components(this.#byKey.values(), needsOf);
    this.vertices = this.#components.flat();
  }

  /** Of a name, a provider's address, or the expansion of a module. */
  vertexOf(key: ModuleNamed | string | StaticModule): Vertex | undefined {
    return this.#byKey.get(key) ?? (typeof key === "string" ? this.#byKey.get(providerBlockText(key)) : undefined);
  }

  cycles(): Diagnostic[] {
    return this.#components.flatMap((members) => {
      const first = members.at(-1);
      if (!first || members.length === 1) return [];
      const chain = cycleThrough(first, needsOf).map(({ name, range }) =>
        range ? `${name} (${formatPlace(range)})` : name,
      );
      return [error("Dependency cycle", `Each of these needs the next:\n  ${[...chain, first.name].join("\n  ")}`)];
    });
  }

  /** The addresses of all the resource blocks that something needs, however indirectly, sorted. */
  dependenciesOf(vertex: Vertex | undefined): readonly string[] {
    this.#dependencies ??= findDependencies(this.vertices);
    return (vertex && this.#dependencies.get(vertex)) ?? NO_BLOCKS;
  }

  /** What such a block depends on must be replaced in the same order, or the two orders would contradict each other. */
  createsBeforeDestroying(block: ResourceBlock): boolean {
    this.#createsBeforeDestroying ??= reachable(
      this.vertices.filter((vertex) => vertex.kind === "resource" && vertex.block.resource.createBeforeDestroy),
      needsOf,
    );
    const vertex = this.vertexOf(block.named);
    return vertex !== undefined && this.#createsBeforeDestroying.has(vertex);
  }
}

function findDependencies(inOrder: readonly Vertex[]): Map<Vertex, readonly string[]> {
  const found = new Map<Vertex, readonly string[]>();
  for (const vertex of inOrder) {
    const lists = new Set<readonly string[]>();
    for (const need of needsOf(vertex)) {
      lists.add(found.get(need) ?? NO_BLOCKS);
      if (need.kind === "resource") lists.add([need.name]);
    }
    lists.delete(NO_BLOCKS);
    const [only = NO_BLOCKS] = lists;
    found.set(vertex, lists.size > 1 ? mergeDependencies(...lists) : only);
  }
  return found;
}

export function mergeDependencies(...lists: (readonly string[])[]): readonly string[] {
  const [first = [], ...others] = lists;
  const all = new Set(first);
  for (const list of others) for (const name of list) all.add(name);
  const merged = [...all].sort(compareStrings);
  // These lists are long, so one that has gained nothing is shared.
  return merged.length === first.length && merged.every((name, index) => name === first[index]) ? first : merged;
}
