import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  type Type,
  typeFromJson,
} from "@planwalk/values/internal";

class Malformed extends Error {}

/** Reads the members of one JSON object, and knows where that object is. */
export class Fields {
  private readonly members: JsonObject;

  constructor(
    json: Json,
    private readonly place: string,
  ) {
    if (!isJsonObject(json)) throw new Malformed(`${place} must be an object.`);
    this.members = json;
  }

  private expected(name: string, what: string): never {
    throw new Malformed(`${this.place}.${name} must be ${what}.`);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.members, name);
  }

  text(name: string): string | undefined {
    const json = this.members[name];
    return json === undefined || typeof json === "string" ? json : this.expected(name, "a string");
  }

  flag(name: string): boolean | undefined {
    const json = this.members[name];
    return json === undefined || typeof json === "boolean" ? json : this.expected(name, "true or false");
  }

  count(name: string): number | undefined {
    const json = this.members[name];
    const isCount = typeof json === "number" && Number.isSafeInteger(json) && json >= 0;
    return json === undefined || isCount ? json : this.expected(name, "a whole number");
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
    return (
      choices.find((choice) => choice === this.members[name]) ?? this.expected(name, `one of ${choices.join(", ")}`)
    );
  }

  type(name: string): Type {
    return typeFromJson(this.members[name]) ?? this.expected(name, "a type");
  }

  /** An object that is left out is an empty one. */
  object(name: string): Fields {
    return new Fields(this.has(name) ? (this.members[name] ?? null) : {}, `${this.place}.${name}`);
  }

  list<T>(name: string, read: (fields: Fields) => T): T[] {
    const json = this.members[name] ?? [];
    if (!isJsonArray(json)) this.expected(name, "an array");
    return json.map((item, index) => read(new Fields(item, `${this.place}.${name}[${index}]`)));
  }

  table<T>(name: string, read: (fields: Fields, key: string) => T): Map<string, T> {
    const table = this.object(name);
    return new Map(Object.keys(table.members).map((key) => [key, read(table.object(key), key)]));
  }
}

export function readSchemaJson<T>(json: Json, read: (fields: Fields) => T): Outcome<T> {
  try {
    return ok(read(new Fields(json, "schema")));
  } catch (thrown) {
    if (thrown instanceof Malformed) return failed([error("Invalid schema", thrown.message)]);
    throw thrown;
  }
}
