import { containsMark, hasMark, withMarks } from "../model/marking.ts";
import { partsOf, type Value } from "../model/value.ts";
import { mapParts } from "../model/walk.ts";
import * as Numbers from "../numbers/numbers.ts";
import { caseless, spellingsOf } from "./spellings.ts";

/** Anything shorter would match ordinary words, and hiding those would give the secret away. */
const SHORTEST = 4;

const isSensitive = (value: Value) => hasMark(value, "sensitive");

function textOf(value: Value): string | undefined {
  return value.kind === "string" ? value.value : value.kind === "number" ? Numbers.toText(value.value) : undefined;
}

/** The sensitive strings and numbers of some values, to be recognised where they have lost their mark. */
export class SecretTexts {
  readonly #secretsBySpelling = new Map<string, Value>();
  readonly #lengthsByStart = new Map<string, Set<number>>();

  constructor(values: readonly Value[]) {
    this.add(values);
  }

  add(values: readonly Value[]): void {
    for (const value of values) this.#gather(value, false);
  }

  /** Marks each string that holds one, each number that is one, and each map that has one in a key. */
  mark(value: Value): Value {
    if (this.#secretsBySpelling.size === 0 || isSensitive(value)) return value;
    if (this.#shownBy(value).length > 0) return withMarks(value, ["sensitive"]);
    return mapParts(value, (part) => this.mark(part));
  }

  /** Those that stand unmarked anywhere in a value. */
  foundIn(value: Value): Value[] {
    if (isSensitive(value)) return [];
    return [...this.#shownBy(value), ...partsOf(value).flatMap((part) => this.foundIn(part))];
  }

  #shownBy(value: Value): Value[] {
    if (value.kind === "string") return this.#within(value.value);
    if (value.kind === "map") return [...value.entries.keys()].flatMap((key) => this.#within(key));
    const secret = value.kind === "number" && this.#secretsBySpelling.get(Numbers.toText(value.value));
    return secret ? [secret] : [];
  }

  #within(written: string): Value[] {
    const text = caseless(written);
    const secrets = new Set<Value>();
    for (let at = 0; at + SHORTEST <= text.length; at++) {
      for (const length of this.#lengthsByStart.get(text.slice(at, at + SHORTEST)) ?? []) {
        const secret = this.#secretsBySpelling.get(text.slice(at, at + length));
        if (secret) secrets.add(secret);
      }
    }
    return [...secrets];
  }

  #gather(value: Value, isInsideSecret: boolean): void {
    if (!isInsideSecret && !containsMark(value, "sensitive")) return;
    for (const part of partsOf(value)) this.#gather(part, isInsideSecret || isSensitive(value));
    const text = textOf(value);
    if (text === undefined || text.length < SHORTEST) return;
    const secret = withMarks(value, ["sensitive"]);
    for (const spelling of spellingsOf(text).filter(({ length }) => length >= SHORTEST)) {
      const start = spelling.slice(0, SHORTEST);
      this.#secretsBySpelling.set(spelling, secret);
      this.#lengthsByStart.set(start, (this.#lengthsByStart.get(start) ?? new Set<number>()).add(spelling.length));
    }
  }
}
