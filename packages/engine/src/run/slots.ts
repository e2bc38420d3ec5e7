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

  async run<T>(task: () => T | Promise<T>): Promise<T> {
    const turn = this.#acquire();
    if (turn) await turn;
    try {
      return await task();
    } finally {
      this.#release();
    }
  }

  /** Queues only a few items at a time, so that a hundred thousand cost no more memory than their results. */
  async map<Item, T>(items: readonly Item[], task: (item: Item) => T | Promise<T>): Promise<T[]> {
    const results = new Array<T>(items.length);
    let next = 0;
    const work = async () => {
      while (next < items.length) {
        const index = next++;
        const turn = this.#acquire();
        if (turn) await turn;
        try {
          results[index] = await task(items[index] as Item);
        } finally {
          this.#release();
        }
      }
    };
    const workers = Math.min(this.#size, items.length);
    await (workers === 1 ? work() : Promise.all(items.slice(0, workers).map(work)));
    return results;
  }

  /** Nothing if a slot was free. */
  #acquire(): Promise<void> | undefined {
    if (this.#free === 0) return new Promise((resolve) => this.#waiting.push(resolve));
    this.#free--;
    return undefined;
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
