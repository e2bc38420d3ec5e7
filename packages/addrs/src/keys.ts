import { quoteString } from "./quote.ts";

/** Stands for every key of an expansion that is not known yet. An address that holds it is "partly expanded". */
export const ANY_KEY: unique symbol = Symbol("any key");

/** A string under `for_each`, a number under `count`, and `undefined` where nothing repeats. */
export type InstanceKey = string | number | undefined | typeof ANY_KEY;

/** The key as it ends an address. */
export function formatKey(key: InstanceKey): string {
  if (key === undefined) return "";
  if (key === ANY_KEY) return "[*]";
  return `[${typeof key === "number" ? key : quoteString(key)}]`;
}

/** Whether two keys can name the same instance. */
export function keysOverlap(a: InstanceKey, b: InstanceKey): boolean {
  return a === b || a === ANY_KEY || b === ANY_KEY;
}
