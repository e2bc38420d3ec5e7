import type { InstanceAddress, ModuleAddress } from "@planwalk/addrs";
import { memoised } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import { groupedBy } from "../basics/multimap.ts";
import type { Program } from "../program/program.ts";
import { laterNames } from "./moved-blocks.ts";

/** The objects of one block, as another object uses them. */
export interface Dependency {
  /** As the state names it. */
  readonly storedAs: string;
  readonly block: string;
  /** The user's module instance, unless a move has mixed up who is whose neighbour. */
  readonly seenFrom: ModuleAddress | undefined;
}

type User = Pick<Change, "address"> & Partial<Pick<Change, "previousAddress">>;

/** Reads the names that are stored with an object. */
export type ReadDependencies = (user: User, names: readonly string[]) => Dependency[];

export function dependencyReader(program: Program): ReadDependencies {
  const namesOf = laterNames(program);
  // Stored lists name all that an object needs, however indirectly, so they are long and much alike. They share their items.
  const readersByHome = new Map<string | undefined, (storedAs: string) => Dependency[]>();
  const readerAt = (home: ModuleAddress | undefined) =>
    memoised((storedAs: string) =>
      namesOf(storedAs).map(({ block, isElsewhere }) => ({
        storedAs,
        block,
        seenFrom: isElsewhere ? undefined : home,
      })),
    );
  return ({ address, previousAddress = address }, names) => {
    const home = previousAddress.module.path.text === address.module.path.text ? address.module : undefined;
    const read = readersByHome.get(home?.text) ?? readerAt(home);
    readersByHome.set(home?.text, read);
    const found: Dependency[] = [];
    for (const name of names) for (const one of read(name)) if (one.block !== address.configText) found.push(one);
    return found;
  };
}

/** Rule: objects in different instances of one module have nothing to do with each other. */
export class DependencyIndex<Item> {
  readonly #addressOf: (item: Item) => InstanceAddress;
  readonly #byBlock: Map<string, Item[]>;
  readonly #byModule: Map<string, Item[]>;

  constructor(items: readonly Item[], addressOf: (item: Item) => InstanceAddress) {
    this.#addressOf = addressOf;
    this.#byBlock = groupedBy(items, (item) => addressOf(item).configText);
    this.#byModule = groupedBy(items, (item) => `${addressOf(item).configText} ${addressOf(item).module.text}`);
  }

  /** The same items are always given as the same list, so it can serve as a key. */
  meantBy({ block, seenFrom }: Dependency): readonly Item[] | undefined {
    const all = this.#byBlock.get(block);
    const isBeside = all?.[0] && seenFrom && this.#addressOf(all[0]).module.path.text === seenFrom.path.text;
    return isBeside ? this.#byModule.get(`${block} ${seenFrom.text}`) : all;
  }
}
