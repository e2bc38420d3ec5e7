import { containsMark, isMapping, isSequence, mapParts, type Value, withMarks } from "@planwalk/values/internal";
import { isSensitive } from "../diff/compare-value.ts";

/** Anything shorter would match ordinary words, and hiding those would give the secret away. */
const SHORTEST = 4;

/** The sensitive strings of some values, to be recognised where they have lost their mark. */
export class SecretTexts {
  readonly #texts = new Set<string>();
  readonly #lengthsByStart = new Map<string, Set<number>>();

  constructor(values: readonly Value[]) {
    for (const value of values) this.#gather(value, false);
  }

  /** Marks each string that holds one. */
  mark(value: Value): Value {
    if (this.#texts.size === 0 || isSensitive(value)) return value;
    if (value.kind !== "string") return mapParts(value, (part) => this.mark(part));
    return this.#areIn(value.value) ? withMarks(value, ["sensitive"]) : value;
  }

  #areIn(text: string): boolean {
    for (let at = 0; at + SHORTEST <= text.length; at++) {
      for (const length of this.#lengthsByStart.get(text.slice(at, at + SHORTEST)) ?? []) {
        if (this.#texts.has(text.slice(at, at + length))) return true;
      }
    }
    return false;
  }

  #gather(value: Value, isInsideSecret: boolean): void {
    if (!isInsideSecret && !containsMark(value, "sensitive")) return;
    const parts = isSequence(value) ? value.items : isMapping(value) ? value.entries.values() : [];
    for (const part of parts) this.#gather(part, isInsideSecret || isSensitive(value));
    if (value.kind !== "string" || value.value.length < SHORTEST) return;
    // The second is how it stands in a JSON document.
    for (const text of [value.value, JSON.stringify(value.value).slice(1, -1)]) {
      const start = text.slice(0, SHORTEST);
      this.#texts.add(text);
      this.#lengthsByStart.set(start, (this.#lengthsByStart.get(start) ?? new Set<number>()).add(text.length));
    }
  }
}
