import { instanceAddress, type ModuleAddress } from "@planwalk/addrs";
import { memoised, type Source, type StaticModule } from "@planwalk/eval/internal";
import type { Expander } from "@planwalk/instances";
import type { StoredInstance } from "@planwalk/states";
import { groupedBy } from "../basics/multimap.ts";
import { objectKey } from "../basics/stored-object.ts";
import type { Block } from "../program/block.ts";
import type { Program } from "../program/program.ts";
import type { Ledger } from "./ledger.ts";

/** What a plan need not wait for, or must wait for all the same. */
export interface PendingOptions {
  /** Something outside the configuration that all its data sources come after has a change pending. */
  readonly isPendingOutside?: boolean | undefined;
  /** Objects whose delete is known to be held back. */
  readonly heldDeletes?: ReadonlySet<string> | undefined;
}

/** Tells whether a data source depends on a managed resource that is about to change, so that its read must wait. */
export class PendingChanges {
  /** The objects to be deleted that a read waits for, where it waits for nothing else. */
  readonly awaitedDeletes = new Set<string>();
  readonly #ledger: Ledger;
  readonly #options: PendingOptions;
  readonly #watched: (data: Block) => readonly Block[];
  readonly #anywhere = new Map<Block, readonly string[]>();
  #stored: Map<string, StoredInstance[]> | undefined;

  constructor(program: Program, ledger: Ledger, options: PendingOptions) {
    this.#watched = memoised((data) => watchedBy(program, data));
    this.#ledger = ledger;
    this.#options = options;
  }

  /** All that the data source depends on has been planned. Other instances of its own module do not count. */
  affect(data: Block, module: ModuleAddress, expander: Expander): boolean {
    const { changingResources, changingBlocks, previousRun } = this.#ledger;
    const beside = (block: Block) => instanceAddress(module, block.resource.name, undefined).resourceText;
    const watched = this.#watched(data);
    const changes = (block: Block) =>
      block.module === data.module ? changingResources.has(beside(block)) : changingBlocks.has(block.address.text);
    if (this.#options.isPendingOutside || watched.some(changes)) return true;
    const deletes = watched.flatMap((block) =>
      block.module === data.module
        ? this.#leftovers(previousRun.instancesOf(beside(block)), expander)
        : this.#leftoversAnywhere(block, expander),
    );
    for (const key of deletes) this.awaitedDeletes.add(key);
    return deletes.length > 0;
  }

  #leftoversAnywhere(block: Block, expander: Expander): readonly string[] {
    this.#stored ??= groupedBy(this.#ledger.previousRun.instances(), ({ address }) => address.configText);
    const found = this.#anywhere.get(block) ?? this.#leftovers(this.#stored.get(block.address.text) ?? [], expander);
    this.#anywhere.set(block, found);
    return found;
  }

  /** Deletes are planned last, so they are foreseen here. */
  #leftovers(instances: Iterable<StoredInstance>, expander: Expander): string[] {
    const keys: string[] = [];
    for (const { address, deposed } of instances) {
      const { kind } = expander.claim(address);
      if (kind === "no-key" || kind === "no-module") keys.push(objectKey({ address }));
      for (const deposedKey of deposed.keys()) keys.push(objectKey({ address, deposedKey }));
    }
    return keys.filter((key) => !this.#options.heldDeletes?.has(key));
  }
}

/** The resource blocks that sources name and, if followed, those behind the other values that they name. */
export function blocksBehind(
  { graph }: Program,
  from: StaticModule,
  sources: readonly (Source | undefined)[],
  isFollowed: boolean,
): string[] {
  return sources
    .flatMap((source) => (source ? from.uses(source).needs : []))
    .flatMap((named) => {
      const vertex = graph.vertexOf(named);
      return vertex?.kind === "resource" ? [vertex.name] : isFollowed ? graph.dependenciesOf(vertex) : [];
    });
}

/** The managed resources that it names, and those that any `depends_on` reaches; with conditions, all that it depends on. */
function watchedBy(program: Program, data: Block): Block[] {
  const { module, resource } = data;
  const addresses = [
    ...blocksBehind(program, module, [data.body, resource.count, resource.forEach, resource.enabled], false),
    ...blocksBehind(program, module, [resource.dependsOn], true),
  ];
  for (let inner = module; inner.parent; inner = inner.parent) {
    const named = blocksBehind(program, inner.parent, [inner.node.call?.dependsOn], true);
    // Unlike a block's own, a module's `depends_on` reaches through resources too.
    addresses.push(...new Set(named.flatMap((name) => [name, ...(program.blocks.get(name)?.dependencies() ?? [])])));
  }
  if (resource.preconditions.length + resource.postconditions.length > 0) addresses.push(...data.dependencies());
  return [...new Set(addresses)]
    .flatMap((address) => program.blocks.get(address) ?? [])
    .filter(({ resource }) => resource.name.mode === "managed");
}
