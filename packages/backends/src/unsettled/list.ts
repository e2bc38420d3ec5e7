import type { Codec } from "../codec.ts";
import type { StateStore } from "../store.ts";
import { unsettledFile } from "./file.ts";
import type { Unsettled } from "./unsettled.ts";

/** What is unsettled about one state. Its methods throw if they cannot do their job. */
export interface UnsettledList {
  /** Comes before `read`. If it may, it stores the list again under the method that is in use now. */
  unlock?(mayRewrite: boolean): Promise<void>;
  read(): readonly Unsettled[];
  write(all: readonly Unsettled[]): void;
}

const OF_STORES = new WeakMap<StateStore, readonly Unsettled[]>();

/** Beside the journal. A store that has no place for one keeps the list for as long as the program has the store. */
export function unsettledListOf(store: StateStore, journalPath: string | undefined, codec: Codec): UnsettledList {
  if (journalPath === undefined) {
    return { read: () => OF_STORES.get(store) ?? [], write: (all) => void OF_STORES.set(store, all) };
  }
  return unsettledFile(`${journalPath}.unsettled`, codec);
}

export function addTo(list: UnsettledList, more: readonly Unsettled[]): void {
  if (more.length > 0) list.write(distinct([...list.read(), ...more]));
}

/** A recovery that was cut short is repeated, and finds the same again. */
export function distinct(all: readonly Unsettled[]): Unsettled[] {
  return [...new Map(all.map((one) => [`${one.description} ${one.journal}`, one])).values()];
}
