import {
  type Fields,
  impliedType,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  listType,
  mapType,
  stringifyJson,
  type Type,
  typeToJson,
} from "@planwalk/values/internal";
import { toBase64 } from "./object-record.ts";

const RESOURCE_KEY = /^(data\.(?=[^.]+\.[^.]))?([^.]+)\.([^.]+)(?:\.(\d+))?$/;

/** The `resources` and `outputs` of a version 4 file, from a file that Terraform 0.7 to 0.11 wrote. */
export function upgradeVersion3(file: Fields): JsonObject {
  const modules = file.objects("modules").map((fields) => ({ fields, address: moduleAddress(fields) }));
  const outputs = modules.find(({ address }) => address === "")?.fields.object("outputs");
  return {
    resources: modules.flatMap(({ fields, address }) => {
      const resources = fields.object("resources");
      return resources.names().map((key) => resourceRecord(resources, key, address));
    }),
    outputs: Object.fromEntries(outputs?.names().map((name) => [name, outputRecord(outputs.object(name))]) ?? []),
  };
}

function moduleAddress(module: Fields): string {
  const [first, ...names] = module.strings("path");
  if (first !== "root") module.reject("path", 'must start with "root"');
  return names.map((name) => `module.${name}`).join(".");
}

/** Each instance has an entry of its own. Its dependencies are left behind, as Terraform leaves them. */
function resourceRecord(resources: Fields, key: string, module: string): JsonObject {
  const [, data, type, name, index] = RESOURCE_KEY.exec(key) ?? [];
  if (!type || !name) return resources.reject(key, "is not named like a resource");
  const entry = resources.object(key);
  const objects = [
    ...(entry.json("primary") === undefined ? [] : [objectRecord(entry.object("primary"))]),
    ...entry
      .objects("deposed")
      .map((object, at) => ({ ...objectRecord(object), deposed: (at + 1).toString(16).padStart(8, "0") })),
  ];
  return {
    module,
    mode: data ? "data" : "managed",
    type,
    name,
    provider: providerText(entry.string("provider") || type.replace(/_.*/s, ""), module),
    instances: objects.map((object) => ({ ...object, index_key: index === undefined ? null : Number(index) })),
  };
}

/** Before 0.11 a provider was named as in the resource's own module. */
function providerText(written: string, module: string): string {
  return written.includes("provider.") ? written : `${module && `${module}.`}provider.${written}`;
}

/** What `meta` holds beside the schema's version, such as timeouts, is the provider's private data. */
function objectRecord(object: Fields): JsonObject {
  const meta = object.object("meta");
  const version = meta.json("schema_version") ?? 0;
  if (!/^\d+$/.test(String(version))) meta.reject("schema_version", "must be a whole number");
  const privateData = meta.others(new Set(["schema_version"]));
  const attributes = object.object("attributes");
  const flat = Object.fromEntries(attributes.names().map((name) => [name, attributes.string(name)]));
  const id = flat.id || object.string("id");
  return {
    status: object.flag("tainted") ? "tainted" : "",
    schema_version: Number(version),
    attributes_flat: id ? { ...flat, id } : flat,
    private: privateData ? toBase64(new TextEncoder().encode(stringifyJson(privateData))) : "",
  };
}

function outputRecord(output: Fields): JsonObject {
  const value = output.json("value") ?? null;
  return { value, type: typeToJson(collectionType(value)), sensitive: output.flag("sensitive") };
}

/** Those releases had no tuples or objects, so elements of one type make a list or a map. */
function collectionType(value: Json): Type {
  const [first, ...others] = isJsonArray(value) ? value : isJsonObject(value) ? Object.values(value) : [];
  if (first === undefined || others.some((other) => impliedType(other) !== impliedType(first)))
    return impliedType(value);
  return (isJsonArray(value) ? listType : mapType)(collectionType(first));
}
