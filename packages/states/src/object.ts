import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { blockType, type ResourceSchema, withoutWriteOnly } from "@planwalk/schema/internal";
import {
  describeProblem,
  type Json,
  type JsonObject,
  markedPaths,
  markPaths,
  type Path,
  type Type,
  unknownAsNull,
  type Value,
  valueFromJson,
  valueToJson,
} from "@planwalk/values/internal";

interface ObjectFacts {
  /** A tainted object exists but is not trusted, so the next plan replaces it. */
  readonly status: "ready" | "tainted";
  /** Only the provider knows what this means. */
  readonly private?: Uint8Array;
  /** Configuration addresses, sorted. They order a destroy when the configuration is gone. */
  readonly dependencies: readonly string[];
  readonly createBeforeDestroy: boolean;
  /** OpenTofu's `skip_destroy`: the object may be forgotten, but never deleted. */
  readonly skipDestroy?: boolean;
  /** What another tool or a later release stored about this object. It is written back as it was read. */
  readonly unknownFields?: JsonObject;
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

/** Encodes its attributes when they are first read: most objects that a plan stores are never written out. */
class EncodedObject implements StoredObject {
  declare readonly attributes: Json;
  readonly status: StoredObject["status"];
  readonly schemaVersion: number;
  readonly sensitivePaths: readonly Path[];
  readonly private: Uint8Array | undefined;
  readonly dependencies: readonly string[];
  readonly createBeforeDestroy: boolean;
  readonly skipDestroy: boolean | undefined;
  readonly unknownFields: JsonObject | undefined;
  readonly identity: Json | undefined;
  readonly identitySchemaVersion: number;
  readonly #live: LiveObject;
  readonly #schema: ResourceSchema;
  #attributes: Json | undefined;

  /** An own property, so that a copy made by spreading has the attributes too. */
  static readonly #ATTRIBUTES = {
    enumerable: true,
    get(this: EncodedObject): Json {
      const { block } = this.#schema;
      this.#attributes ??= storable(withoutWriteOnly(block, this.#live.value), blockType(block));
      return this.#attributes;
    },
  };

  constructor(live: LiveObject, schema: ResourceSchema) {
    const { value, identity } = live;
    const hasIdentity = schema.identity && identity && identity.kind !== "null";
    this.status = live.status;
    this.schemaVersion = schema.version;
    this.sensitivePaths = value.deepMarks.length === 0 ? NO_PATHS : markedPaths(value, "sensitive");
    this.private = live.private;
    this.dependencies = live.dependencies;
    this.createBeforeDestroy = live.createBeforeDestroy;
    this.skipDestroy = live.skipDestroy;
    this.unknownFields = live.unknownFields;
    this.identity = hasIdentity ? storable(identity, blockType(schema.identity.block)) : undefined;
    this.identitySchemaVersion = schema.identity?.version ?? 0;
    this.#live = live;
    this.#schema = schema;
    Object.defineProperty(this, "attributes", EncodedObject.#ATTRIBUTES);
  }

  static origin(stored: StoredObject, schema: ResourceSchema): LiveObject | undefined {
    return #live in stored && stored.#schema === schema ? stored.#live : undefined;
  }
}

/** A typed object in the form in which a state holds it. */
export function storeObject(live: LiveObject, schema: ResourceSchema): StoredObject {
  return new EncodedObject(live, schema);
}

/** What `storeObject` made an object from, if it made it with this schema. */
export function originOf(stored: StoredObject, schema: ResourceSchema): LiveObject | undefined {
  return EncodedObject.origin(stored, schema);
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
    skipDestroy: stored.skipDestroy,
    unknownFields: stored.unknownFields,
  });
}
