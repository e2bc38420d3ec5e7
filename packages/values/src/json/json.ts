/** A JSON number that a double would change. */
export class ExactNumber {
  constructor(readonly text: string) {}

  toString(): string {
    return this.text;
  }
}

/** An object of JSON. */
export interface JsonObject {
  readonly [key: string]: Json;
}

/** Plain data, in which `__proto__` is an ordinary key. */
export type Json = null | boolean | number | string | ExactNumber | readonly Json[] | JsonObject;

export function isJsonArray(json: Json | undefined): json is readonly Json[] {
  return Array.isArray(json);
}

export function isJsonObject(json: Json | undefined): json is JsonObject {
  return typeof json === "object" && json !== null && !Array.isArray(json) && !(json instanceof ExactNumber);
}

/** Plain assignment to `__proto__` would replace the prototype. */
export function setMember<T>(object: Record<string, T>, key: string, value: T): void {
  if (key === "__proto__")
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  else object[key] = value;
}

/** A double if that prints as `text` again. */
export function jsonNumber(text: string): number | ExactNumber {
  const double = Number(text);
  return Number.isFinite(double) && String(double) === text ? double : new ExactNumber(text);
}

/** Deeper data would overflow the stack of whatever walks it. */
export const DEEPEST_NESTING = 500;
