import type { Example } from "../examples.ts";
import type { Files } from "../messages.ts";
import type { Session } from "./session.ts";

/** What a user has made of one example. */
export interface Work extends Pick<Session, "world" | "rounds" | "failure"> {
  readonly files: Files;
}

const PREFIX = "planwalk-playground/1/";

/** Keeps each example's work in the browser's storage, which may be full or forbidden. */
export class Shelf {
  readonly #work = new Map<Example, Work>();

  get lastOpened(): string | undefined {
    return this.#read("example");
  }

  get(example: Example): Work | undefined {
    return this.#work.get(example) ?? this.#read(`work/${example.name}`);
  }

  /** False if the work will not outlast the page. */
  put(example: Example, work: Work): boolean {
    this.#work.set(example, work);
    try {
      localStorage.setItem(`${PREFIX}example`, JSON.stringify(example.name));
      localStorage.setItem(`${PREFIX}work/${example.name}`, JSON.stringify(work));
      return true;
    } catch {
      return false;
    }
  }

  #read<Kept>(key: string): Kept | undefined {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }
}
