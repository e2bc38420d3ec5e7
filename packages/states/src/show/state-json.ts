import { compareInstances } from "@planwalk/addrs/internal";
import { type Outcome, ok } from "@planwalk/diagnostics";
import { type Json, type JsonObject, sortedByKey, typeToJson } from "@planwalk/values/internal";
import type { State, StoredInstance } from "../state.ts";
import { checksToJson } from "./checks.ts";
import { type DecodedInstance, decodeInstance, type SchemaLookup } from "./instance.ts";
import { instanceFields, moduleTree } from "./modules.ts";
import { knownPart, sensitiveMask } from "./values.ts";

/** The release of Terraform whose JSON documents these are. */
export const JSON_TERRAFORM_VERSION = "1.15.5";
const FORMAT_VERSION = "1.0";

function objectsToJson(instance: StoredInstance, { schema, objects }: DecodedInstance): Json[] {
  return objects.map((object) => {
    const json = instanceFields(instance.address, instance.provider);
    json.schema_version = schema.version;
    json.values = knownPart(object.value) ?? null;
    json.sensitive_values = sensitiveMask(object.value);
    if (object.dependencies.length > 0) json.depends_on = object.dependencies;
    if (object.status === "tainted") json.tainted = true;
    if (object.deposedKey !== undefined) json.deposed_key = object.deposedKey;
    if (object.identity && schema.identity) {
      json.identity_schema_version = schema.identity.version;
      json.identity = knownPart(object.identity) ?? null;
    }
    return json;
  });
}

function outputsToJson(state: State): JsonObject {
  return Object.fromEntries(
    [...sortedByKey(state.outputs)].map(([name, { value, sensitive }]) => [
      name,
      { sensitive, value: knownPart(value) ?? null, type: typeToJson(value.type) },
    ]),
  );
}

/** The document of `terraform show -json`. Like that one, it holds sensitive values in the clear. */
export function stateToJson(
  state: State,
  schemas: SchemaLookup,
  terraformVersion = JSON_TERRAFORM_VERSION,
): Outcome<JsonObject> {
  if (state.isEmpty) return ok({ format_version: FORMAT_VERSION });
  const resources = [];
  for (const instance of [...state.instances()].sort((a, b) => compareInstances(a.address, b.address))) {
    const decoded = decodeInstance(instance, schemas);
    if (!decoded.ok) return decoded;
    for (const json of objectsToJson(instance, decoded.value))
      resources.push({ module: instance.address.module, json });
  }
  return ok({
    format_version: FORMAT_VERSION,
    terraform_version: terraformVersion,
    values: { ...(state.outputs.size > 0 && { outputs: outputsToJson(state) }), root_module: moduleTree(resources) },
    ...(state.checkResults.length > 0 && { checks: checksToJson(state.checkResults) }),
  });
}
