import { formatKey, type InstanceAddress } from "@planwalk/addrs/internal";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import { memoised, type Vertex } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import { addTo } from "../basics/multimap.ts";
import type { Program } from "../program/program.ts";
import { ephemeralsReadBy } from "../program/reach.ts";
import type { HoldingRule } from "./held-steps.ts";
import type { StepIndex } from "./step-index.ts";

/** The changes that read each ephemeral block, other than through a provider's configuration. */
class Readers<Item> {
  readonly #readBy: (address: InstanceAddress) => readonly Vertex[];
  readonly #items = memoised((_ephemeral: Vertex) => new Map<string, Item[]>());

  constructor({ graph, blocks }: Program, items: readonly Item[], changeOf: (item: Item) => Change) {
    const ofBlock = memoised((name: string) => {
      const block = blocks.get(name);
      return block?.resource.name.mode === "managed" ? ephemeralsReadBy(graph, block) : [];
    });
    this.#readBy = ({ configText }) => ofBlock(configText);
    for (const item of items) {
      const change = changeOf(item);
      for (const ephemeral of this.#read(change))
        addTo(this.#items(ephemeral), placeOf(ephemeral, change.address), item);
    }
  }

  /** Those that may read an ephemeral instance which this change reads too. */
  *sharingWith(change: Change): Iterable<{ ephemeral: Vertex; items: readonly Item[] }> {
    for (const ephemeral of this.#read(change)) {
      const byPlace = this.#items(ephemeral);
      const place = placeOf(ephemeral, change.address);
      const lists = place === ANYWHERE ? byPlace.values() : [byPlace.get(place), byPlace.get(ANYWHERE)];
      for (const items of lists) if (items) yield { ephemeral, items };
    }
  }

  #read({ action, address }: Change): readonly Vertex[] {
    return action === "no-op" || action === "delete" || action === "forget" ? [] : this.#readBy(address);
  }
}

const ANYWHERE = "*";

/** A reader in or below the ephemeral block's module reads only the instances of its own module instance. */
function placeOf({ module }: Vertex, reader: InstanceAddress): string {
  const { names } = module.node.path;
  const steps = reader.module.steps.slice(0, names.length);
  const isInside = names.every((name, depth) => steps[depth]?.name === name);
  return isInside ? steps.map(({ key }) => formatKey(key)).join("/") : ANYWHERE;
}

/** Rule: a saved plan cannot keep an ephemeral value, so the changes that read one go in one round. */
export function ephemeralReaders(program: Program, index: StepIndex): HoldingRule {
  const readers = new Readers(program, index.changing, ({ work }) => work.change);
  return { stepsFor: (deferred) => Array.from(readers.sharingWith(deferred), ({ items }) => items) };
}

/** The ephemeral blocks that both a change of this round and a deferred one read. */
export function splitEphemerals(program: Program, changes: readonly Change[], deferred: readonly Change[]): string[] {
  if (deferred.length === 0) return [];
  const readers = new Readers(program, changes, (change) => change);
  return [
    ...new Set(
      deferred.flatMap((change) => Array.from(readers.sharingWith(change), ({ ephemeral }) => ephemeral.name)),
    ),
  ];
}

export function cannotShare({ blocks }: Pick<Program, "blocks">, ephemeral: string): Diagnostic {
  const detail =
    `Changes in different rounds read ${ephemeral}. A saved plan cannot keep its value, so they would get different ones. ` +
    "Use one apply without a saved plan, or first apply what the later round waits for, with -target.";
  return error("An ephemeral value would differ between rounds", detail, blocks.get(ephemeral)?.resource.range);
}
