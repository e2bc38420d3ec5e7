type Pause = () => Promise<void> | undefined;

/** Lets only so many tasks run at a time, first come first served. A task must never wait for another. */
export class Slots {
  readonly size: number;
  #free: number;
  #waiting: (() => void)[] = [];
  #next = 0;
  readonly #pause: Pause | undefined;

  /** `pause` is asked before each task. */
  constructor(size: number, pause?: Pause) {
    if (!Number.isInteger(size) || size < 1) throw new RangeError("parallelism must be a whole number, at least 1.");
    this.#pause = pause;
    this.size = size;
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
    const workers = Math.min(this.size, items.length);
    await (workers === 1 ? work() : Promise.all(items.slice(0, workers).map(work)));
    return results;
  }

  /** Nothing if the task may start at once. */
  #acquire(): Promise<void> | undefined {
    if (this.#free === 0) return new Promise((resolve) => this.#waiting.push(() => resolve(this.#pause?.())));
    this.#free--;
    return this.#pause?.();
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
