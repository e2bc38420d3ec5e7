/** More would not fit in the arguments of one call, and would save nothing. */
const LARGEST_GROUP = 1000;

/** Writes together the items that come at the same moment, because a system call costs more than making an item. */
export class GroupedWrites<Item> {
  readonly #ready: Promise<void>;
  readonly #write: (items: readonly Item[]) => void;
  #open: { readonly items: Item[]; readonly written: Promise<void> } | undefined;

  /** Nothing is written before `ready` has succeeded. */
  constructor(ready: Promise<void>, write: (items: readonly Item[]) => void) {
    this.#ready = ready;
    this.#write = write;
  }

  /** Resolves when the item has been written, or rejects with the reason why its group was not. */
  add(item: Item): Promise<void> {
    if (!this.#open || this.#open.items.length === LARGEST_GROUP) {
      const items: Item[] = [];
      const written = this.#ready.then(() => {
        if (this.#open?.items === items) this.#open = undefined;
        this.#write(items);
      });
      this.#open = { items, written };
    }
    this.#open.items.push(item);
    return this.#open.written;
  }
}
