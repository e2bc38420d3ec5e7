/** A result that is computed on first demand, at most once, and can then be read without waiting. */
export class Cell<T> {
  readonly promise: Promise<T>;
  #finished: { readonly result: T } | undefined;

  constructor(compute: () => Promise<T>) {
    this.promise = this.#run(compute);
  }

  async #run(compute: () => Promise<T>): Promise<T> {
    // Starting from an empty stack lets a chain of cells be as long as it likes.
    await undefined;
    const result = await compute();
    this.#finished = { result };
    return result;
  }

  get isFinished(): boolean {
    return this.#finished !== undefined;
  }

  get result(): T {
    if (!this.#finished) throw new Error("A cell was read before it had been awaited.");
    return this.#finished.result;
  }
}

export function cellIn<Key, T>(cells: Map<Key, Cell<T>>, key: Key, compute: () => Promise<T>): Cell<T> {
  let cell = cells.get(key);
  if (!cell) {
    cell = new Cell(compute);
    cells.set(key, cell);
  }
  return cell;
}
