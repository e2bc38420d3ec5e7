import type { Diagnostic } from "@planwalk/diagnostics";
import type { Value } from "@planwalk/values";

type Close = () => Promise<readonly Diagnostic[]>;

interface Shared {
  readonly values: Map<string, Value>;
  readonly closers: Close[];
  isClosed: boolean;
}

/** The ephemeral values of a run, and the objects behind them, which stay open until it ends. Nothing here is ever stored. */
export class OpenValues {
  #shared: Shared = { values: new Map(), closers: [], isClosed: false };
  #prefix = "";

  get isClosed(): boolean {
    return this.#shared.isClosed;
  }

  /** The part of one component. It closes with the whole. */
  within(component: string): OpenValues {
    const part = new OpenValues();
    part.#shared = this.#shared;
    part.#prefix = `${component}.`;
    return part;
  }

  get(key: string): Value | undefined {
    return this.#shared.values.get(this.#prefix + key);
  }

  set(key: string, value: Value): void {
    this.#shared.values.set(this.#prefix + key, value);
  }

  closeAtEnd(close: Close): void {
    this.#shared.closers.push(close);
  }

  /** The latest first, since it may have been opened with an earlier one. */
  async close(): Promise<Diagnostic[]> {
    const { values, closers } = this.#shared;
    this.#shared.isClosed = true;
    values.clear();
    const diagnostics: Diagnostic[] = [];
    for (let close = closers.pop(); close; close = closers.pop()) diagnostics.push(...(await close()));
    return diagnostics;
  }
}
