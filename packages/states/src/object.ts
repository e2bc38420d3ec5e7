import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { blockType, type ResourceSchema, withoutWriteOnly } from "@planwalk/schema";
import {
  describeProblem,
  type Json,
  markedPaths,
  markPaths,
  type Path,
  type Type,
  unknownAsNull,
  type Value,
  valueFromJson,
  valueToJson,
} from "@planwalk/values";

interface ObjectFacts {
  /** A tainted object exists but is not trusted, so the next plan replaces it. */
  readonly status: "ready" | "tainted";
  /** Only the provider knows what this means. */
  readonly private?: Uint8Array;
  /** Configuration addresses, sorted. They order a destroy when the configuration is gone. */
  readonly dependencies: readonly string[];
  readonly createBeforeDestroy: boolean;
}

/** A remote object as the file holds it: readable without its provider, and perhaps of an older schema. */
export interface StoredObject extends ObjectFacts {
  readonly schemaVersion: number;
  readonly attributes: Json | undefined;
  /** In place of `attributes`, for an object last written by Terraform 0.11 or earlier. */
  readonly flatAttributes?: Readonly<Record<string, string>>;
  readonly sensitivePaths: readonly Path[];
  readonly identity?: Json;
  readonly identitySchemaVersion: number;
}

/** A remote object as a value of its provider's current schema. */
export interface LiveObject extends ObjectFacts {
  /** With its sensitive marks. */
  readonly value: Value;
  readonly identity?: Value;
}

const NO_PATHS: readonly Path[] = [];

/** Never fails, since one value that cannot be written would lose the whole state. */
export function storable(value: Value, type: Type): Json {
  return valueToJson(unknownAsNull(value), type, "text");
}

// A refresh that finds no drift stores the same value a second time.
const encodings = new WeakMap<Value, { readonly schema: ResourceSchema; readonly json: Json }>();

function encodedAttributes(value: Value, schema: ResourceSchema): Json {
  const known = encodings.get(value);
  if (known?.schema === schema) return known.json;
  const json = storable(withoutWriteOnly(schema.block, value), blockType(schema.block));
  encodings.set(value, { schema, json });
  return json;
}

export function storeObject(live: LiveObject, schema: ResourceSchema): StoredObject {
  const { value, identity } = live;
  const hasIdentity = schema.identity && identity && identity.kind !== "null";
  let attributes: Json | undefined;
  return {
    status: live.status,
    schemaVersion: schema.version,
    // Most objects that a plan stores are never written out.
    get attributes() {
      attributes ??= encodedAttributes(value, schema);
      return attributes;
    },
    sensitivePaths: value.deepMarks.length === 0 ? NO_PATHS : markedPaths(value, "sensitive"),
    private: live.private,
    dependencies: live.dependencies,
    createBeforeDestroy: live.createBeforeDestroy,
    identity: hasIdentity ? storable(identity, blockType(schema.identity.block)) : undefined,
    identitySchemaVersion: schema.identity?.version ?? 0,
  };
}

function undecodable(detail: string): Outcome<never> {
  return failed([error("Stored object does not fit its schema", detail)]);
}

/** Only for an object of the schema's own version: any other must go through its provider's upgrade. */
export function decodeObject(stored: StoredObject, schema: ResourceSchema): Outcome<LiveObject> {
  if (stored.schemaVersion !== schema.version) {
    const versions = `It was stored under schema version ${stored.schemaVersion}, and the provider has ${schema.version}.`;
    const remedy = stored.schemaVersion < schema.version ? "Refresh the state to upgrade it." : "Use a newer provider.";
    return undecodable(`${versions} ${remedy}`);
  }
  if (stored.attributes === undefined) {
    return undecodable("Its attributes are in the flat form of Terraform 0.11. Refresh the state to upgrade it.");
  }
  const decoded = valueFromJson(stored.attributes, blockType(schema.block));
  if (!decoded.ok) return undecodable(`Its attributes cannot be read: ${describeProblem(decoded.problem)}`);

  let identity: Value | undefined;
  if (stored.identity !== undefined && schema.identity?.version === stored.identitySchemaVersion) {
    const read = valueFromJson(stored.identity, blockType(schema.identity.block));
    if (!read.ok) return undecodable(`Its identity cannot be read: ${describeProblem(read.problem)}`);
    identity = read.value;
  }
  return ok({
    value: markPaths(decoded.value, stored.sensitivePaths, "sensitive"),
    status: stored.status,
    private: stored.private,
    identity,
    dependencies: stored.dependencies,
    createBeforeDestroy: stored.createBeforeDestroy,
  });
}
