import type { InspectOptions } from "./options.ts";

/** Tells whether the work that is being timed must end. Between such work it never must, so later queries are whole. */
export class Stopwatch {
  #deadline: number | undefined;
  #running = 0;

  constructor(private readonly options: Pick<InspectOptions, "signal" | "timeout">) {}

  readonly isOver = (): boolean =>
    this.#deadline !== undefined && (this.options.signal?.aborted === true || performance.now() >= this.#deadline);

  async time<T>(work: () => Promise<T>): Promise<T> {
    this.#deadline = performance.now() + (this.options.timeout ?? Infinity);
    this.#running++;
    try {
      return await work();
    } finally {
      if (--this.#running === 0) this.#deadline = undefined;
    }
  }
}
