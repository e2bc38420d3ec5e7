import type { InstanceKey } from "@planwalk/addrs";
import type { Fields, Json, JsonObject } from "@planwalk/values/internal";
import type { StoredObject } from "../object.ts";
import { pathFromRecord, pathToRecord } from "./paths.ts";

const KNOWN_FIELDS = new Set([
  ...["index_key", "status", "deposed", "schema_version", "attributes", "attributes_flat", "sensitive_attributes"],
  ...["identity_schema_version", "identity", "private", "dependencies", "create_before_destroy", "skip_destroy"],
  "provider",
  // Terraform 0.12's form of the dependencies, which would go stale.
  "depends_on",
]);

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return btoa(binary);
}

/** One entry of a resource's `instances`, with its fields in Terraform's order. */
export function objectToRecord(object: StoredObject, key?: InstanceKey, deposedKey?: string): JsonObject {
  const record: Record<string, Json> = {};
  if (typeof key === "string" || typeof key === "number") record.index_key = key;
  if (object.status === "tainted") record.status = "tainted";
  if (deposedKey !== undefined) record.deposed = deposedKey;
  record.schema_version = object.schemaVersion;
  const { attributes } = object;
  if (attributes !== undefined) record.attributes = attributes;
  if (object.flatAttributes) record.attributes_flat = object.flatAttributes;
  record.sensitive_attributes = object.sensitivePaths.map(pathToRecord);
  record.identity_schema_version = object.identitySchemaVersion;
  if (object.identity !== undefined) record.identity = object.identity;
  if (object.private?.length) record.private = toBase64(object.private);
  if (object.dependencies.length > 0) record.dependencies = object.dependencies;
  if (object.createBeforeDestroy) record.create_before_destroy = true;
  if (object.skipDestroy) record.skip_destroy = true;
  return object.unknownFields ? { ...record, ...object.unknownFields } : record;
}

function readPrivate(fields: Fields): Uint8Array | undefined {
  const text = fields.string("private");
  if (text === "") return undefined;
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    return fields.reject("private", "must be base64");
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function readFlatAttributes(fields: Fields): Record<string, string> | undefined {
  if (fields.json("attributes_flat") === undefined) return undefined;
  const flat = fields.object("attributes_flat");
  return Object.fromEntries(flat.names().map((name) => [name, flat.string(name)]));
}

export function objectFromRecord(fields: Fields): StoredObject {
  const flatAttributes = readFlatAttributes(fields);
  return {
    status: fields.oneOf("status", ["", "tainted"]) || "ready",
    schemaVersion: fields.count("schema_version"),
    attributes: fields.json("attributes") ?? (flatAttributes ? undefined : {}),
    flatAttributes,
    sensitivePaths: fields
      .list("sensitive_attributes")
      .map((path) => pathFromRecord(path) ?? fields.reject("sensitive_attributes", "must hold attribute paths")),
    private: readPrivate(fields),
    dependencies: fields.repeatedStrings("dependencies"),
    createBeforeDestroy: fields.flag("create_before_destroy"),
    skipDestroy: fields.flag("skip_destroy") || undefined,
    unknownFields: fields.others(KNOWN_FIELDS),
    identity: fields.json("identity"),
    identitySchemaVersion: fields.count("identity_schema_version"),
  };
}
