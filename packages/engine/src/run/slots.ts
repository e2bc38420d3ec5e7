/** Lets only so many tasks run at a time, first come first served. A task must never wait for another. */
export class Slots {
  readonly #size: number;
  #free: number;
  #waiting: (() => void)[] = [];
  #next = 0;

  constructor(size: number) {
    if (!Number.isInteger(size) || size < 1) throw new RangeError("parallelism must be a whole number, at least 1.");
    this.#size = size;
    this.#free = size;
  }

  async run<T>(task: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task();
    } finally {
      this.#release();
    }
  }

  /** Queues only a few items at a time, so that a hundred thousand cost no more memory than their results. */
  async map<Item, T>(items: readonly Item[], task: (item: Item) => Promise<T>): Promise<T[]> {
    const results = new Array<T>(items.length);
    const pending = items.entries();
    const worker = async () => {
      for (const [index, item] of pending) results[index] = await this.run(() => task(item));
    };
    await Promise.all(Array.from({ length: Math.min(this.#size, items.length) }, worker));
    return results;
  }

  #release(): void {
    const wake = this.#waiting[this.#next];
    if (!wake) {
      this.#free++;
      return;
    }
    if (++this.#next === this.#waiting.length) {
      this.#waiting = [];
      this.#next = 0;
    }
    wake();
  }
}
