import { hashOf, identical, type Value } from "@planwalk/values/internal";

/** Answers in constant time whether it holds a wholly known value. */
export class ValueSet {
  readonly #buckets = new Map<string | number, Value[]>();

  constructor(values: readonly Value[] = []) {
    for (const value of values) this.add(value);
  }

  has(value: Value): boolean {
    return this.#buckets.get(hashOf(value))?.some((member) => identical(member, value)) ?? false;
  }

  /** Tells whether the value was new. */
  add(value: Value): boolean {
    const hash = hashOf(value);
    const bucket = this.#buckets.get(hash);
    if (bucket?.some((member) => identical(member, value))) return false;
    if (bucket) bucket.push(value);
    else this.#buckets.set(hash, [value]);
    return true;
  }
}
