import { instanceAddress, type ModuleAddress } from "@planwalk/addrs";
import type { Source, StaticModule } from "@planwalk/eval/internal";
import type { Expander } from "@planwalk/instances";
import type { StoredInstance } from "@planwalk/states";
import { groupedBy } from "../basics/multimap.ts";
import type { Block } from "../program/block.ts";
import type { Program } from "../program/program.ts";
import type { Ledger } from "./ledger.ts";

/** Tells whether a data source depends on a managed resource that is about to change, so that its read must wait. */
export class PendingChanges {
  readonly #program: Program;
  readonly #ledger: Ledger;
  readonly #watched = new Map<Block, readonly Block[]>();
  readonly #anywhere = new Map<Block, boolean>();
  #stored: Map<string, StoredInstance[]> | undefined;

  constructor(program: Program, ledger: Ledger) {
    this.#program = program;
    this.#ledger = ledger;
  }

  /** All that the data source depends on has been planned. Other instances of its own module do not count. */
  affect(data: Block, module: ModuleAddress, expander: Expander): boolean {
    const watched = this.#watched.get(data) ?? watchedBy(this.#program, data);
    this.#watched.set(data, watched);
    return watched.some((block) =>
      block.module === data.module ? this.#changesIn(block, module, expander) : this.#changesAnywhere(block, expander),
    );
  }

  #changesIn(block: Block, module: ModuleAddress, expander: Expander): boolean {
    const { resourceText } = instanceAddress(module, block.resource.name, undefined);
    return (
      this.#ledger.changingResources.has(resourceText) ||
      hasLeftovers(this.#ledger.previousRun.instancesOf(resourceText), expander)
    );
  }

  #changesAnywhere(block: Block, expander: Expander): boolean {
    if (this.#ledger.changingBlocks.has(block.address.text)) return true;
    this.#stored ??= groupedBy(this.#ledger.previousRun.instances(), ({ address }) => address.configText);
    const answer = this.#anywhere.get(block) ?? hasLeftovers(this.#stored.get(block.address.text) ?? [], expander);
    this.#anywhere.set(block, answer);
    return answer;
  }
}

/** Deletes are planned last, so they are foreseen here. */
function hasLeftovers(instances: Iterable<StoredInstance>, expander: Expander): boolean {
  for (const { address, deposed } of instances) {
    const { kind } = expander.claim(address);
    if (deposed.size > 0 || kind === "no-key" || kind === "no-module") return true;
  }
  return false;
}

/** The managed resources that it names, and those that any `depends_on` reaches; with conditions, all that it depends on. */
function watchedBy(program: Program, data: Block): Block[] {
  const { module, resource } = data;
  const { graph } = program;
  const behind = (from: StaticModule, sources: readonly (Source | undefined)[], isFollowed: boolean) =>
    sources
      .flatMap((source) => (source ? from.uses(source).needs : []))
      .flatMap((named) => {
        const vertex = graph.vertexOf(named);
        return vertex?.kind === "resource" ? [vertex.name] : isFollowed ? graph.dependenciesOf(vertex) : [];
      });

  const addresses = [
    ...behind(module, [data.body, resource.count, resource.forEach], false),
    ...behind(module, [resource.dependsOn], true),
  ];
  for (let inner = module; inner.parent; inner = inner.parent) {
    const named = behind(inner.parent, [inner.node.call?.dependsOn], true);
    // Unlike a block's own, a module's `depends_on` reaches through resources too.
    addresses.push(...new Set(named.flatMap((name) => [name, ...(program.blocks.get(name)?.dependencies() ?? [])])));
  }
  if (resource.preconditions.length + resource.postconditions.length > 0) addresses.push(...data.dependencies());
  return [...new Set(addresses)]
    .flatMap((address) => program.blocks.get(address) ?? [])
    .filter(({ resource }) => resource.name.mode === "managed");
}
