import { isJsonObject, type Json, type JsonObject } from "./json.ts";

/** Thrown inside a reader only, where it becomes a diagnostic. It never quotes a value, which may be secret. */
export class Malformed extends Error {}

const NO_ITEMS: readonly Json[] = [];

function fieldsBeside(json: JsonObject, known: ReadonlySet<string>): JsonObject | undefined {
  const names = Object.keys(json).filter((name) => !known.has(name));
  return names.length === 0 ? undefined : Object.fromEntries(names.map((name) => [name, json[name] ?? null]));
}

/** Typed access to one object of a JSON document. As in Terraform, null counts as absent. */
export class Fields {
  readonly #json: JsonObject;
  readonly #parent: Fields | undefined;
  readonly #name: string;
  readonly #index: number | undefined;
  readonly #repeated: Map<string, string>;

  constructor(json: Json | undefined, parent?: Fields, name = "", index?: number) {
    this.#parent = parent;
    this.#name = name;
    this.#index = index;
    this.#repeated = parent ? parent.#repeated : new Map();
    if (json === undefined || !isJsonObject(json)) throw new Malformed(`${this.#place() || "it"} must be an object`);
    this.#json = json;
  }

  #place(): string {
    const own = this.#index === undefined ? this.#name : `${this.#name}[${this.#index}]`;
    return this.#parent ? this.#parent.#placeOf(own) : own;
  }

  #placeOf(name: string): string {
    const place = this.#place();
    return place ? `${place}.${name}` : name;
  }

  reject(name: string, complaint: string): never {
    throw new Malformed(`${this.#placeOf(name)} ${complaint}`);
  }

  names(): string[] {
    return Object.keys(this.#json);
  }

  /** The fields that are not among the known ones, if there are any. */
  others(known: ReadonlySet<string>): JsonObject | undefined {
    return fieldsBeside(this.#json, known);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.#json, name);
  }

  json(name: string): Json | undefined {
    return this.#json[name] ?? undefined;
  }

  string(name: string): string {
    const json = this.json(name) ?? "";
    return typeof json === "string" ? json : this.reject(name, "must be a string");
  }

  oneOf<const Word extends string>(name: string, words: readonly Word[]): Word {
    const json = this.string(name);
    return words.find((word) => word === json) ?? this.reject(name, `must be one of ${JSON.stringify(words)}`);
  }

  count(name: string): number {
    const json = this.json(name) ?? 0;
    const isCount = typeof json === "number" && Number.isSafeInteger(json) && json >= 0;
    return isCount ? json : this.reject(name, "must be a whole number, zero or more");
  }

  flag(name: string): boolean {
    const json = this.json(name) ?? false;
    return typeof json === "boolean" ? json : this.reject(name, "must be true or false");
  }

  list(name: string): readonly Json[] {
    const json = this.json(name) ?? NO_ITEMS;
    return Array.isArray(json) ? json : this.reject(name, "must be a list");
  }

  strings(name: string): readonly string[] {
    const list = this.list(name);
    return list.every((item) => typeof item === "string") ? list : this.reject(name, "must hold only strings");
  }

  /** For names that a file repeats very often. Each is then held in memory once. */
  repeatedStrings(name: string): readonly string[] {
    const known = this.#repeated;
    return this.strings(name).map((text) => known.get(text) ?? (known.set(text, text) && text));
  }

  object(name: string): Fields {
    return new Fields(this.json(name) ?? {}, this, name);
  }

  objects(name: string): Fields[] {
    return this.list(name).map((item, index) => new Fields(item, this, name, index));
  }
}
