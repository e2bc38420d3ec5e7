import type { StateStore } from "../store.ts";
import { readUnsettled, writeUnsettled } from "./file.ts";
import type { Unsettled } from "./unsettled.ts";

/** What is unsettled about one state. Both methods throw if they cannot do their job. */
export interface UnsettledList {
  read(): readonly Unsettled[];
  write(all: readonly Unsettled[]): void;
}

const OF_STORES = new WeakMap<StateStore, readonly Unsettled[]>();

/** Beside the journal. A store that has no place for one keeps the list for as long as the program has the store. */
export function unsettledListOf(store: StateStore, journalPath: string | undefined): UnsettledList {
  if (journalPath === undefined) {
    return { read: () => OF_STORES.get(store) ?? [], write: (all) => void OF_STORES.set(store, all) };
  }
  const path = `${journalPath}.unsettled`;
  return { read: () => readUnsettled(path), write: (all) => writeUnsettled(path, all) };
}

export function addTo(list: UnsettledList, more: readonly Unsettled[]): void {
  if (more.length > 0) list.write(distinct([...list.read(), ...more]));
}

/** A recovery that was cut short is repeated, and finds the same again. */
export function distinct(all: readonly Unsettled[]): Unsettled[] {
  return [...new Map(all.map((one) => [`${one.description} ${one.journal}`, one])).values()];
}
