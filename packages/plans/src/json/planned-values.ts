import type { ResourceSchema } from "@planwalk/schema";
import { Showing } from "@planwalk/states";
import { compareStrings, dynamicType, type JsonObject, typeToJson } from "@planwalk/values/internal";
import type { Change, OutputChange } from "../change.ts";

const { instanceFields, knownPart, moduleTree, sensitiveMask, withSchemaMarks } = Showing;

function resourceToJson(change: Change, schema: ResourceSchema): JsonObject {
  const json = instanceFields(change.address, change.provider);
  json.schema_version = schema.version;
  const values = knownPart(change.after);
  if (values && Object.keys(values).length > 0) json.values = values;
  json.sensitive_values = sensitiveMask(withSchemaMarks(change.after, schema.block));
  if (schema.identity && change.afterIdentity && change.afterIdentity.kind !== "null") {
    json.identity_schema_version = schema.identity.version;
    json.identity = knownPart(change.afterIdentity) ?? null;
  }
  return json;
}

function outputToJson({ after, sensitive, wasSensitive }: OutputChange): JsonObject {
  const type = after.kind === "null" ? dynamicType : after.type;
  const known = after.isWhollyKnown && { type: typeToJson(type), value: knownPart(after) ?? null };
  return { sensitive: sensitive || wasSensitive, ...known };
}

/**
 * What the state will hold once the changes are applied, as far as that is known. As in Terraform, a forgotten
 * object is listed, without values.
 */
export function plannedValues(
  changes: readonly Change[],
  outputs: readonly OutputChange[],
  schemaOf: (change: Change) => ResourceSchema,
): JsonObject {
  const resources = changes
    .filter((change) => change.deposedKey === undefined && change.action !== "delete")
    .sort((a, b) => compareStrings(a.address.text, b.address.text))
    .map((change) => ({ module: change.address.module, json: resourceToJson(change, schemaOf(change)) }));
  const remaining = outputs.filter((output) => output.action !== "delete");
  return {
    ...(remaining.length > 0 && {
      outputs: Object.fromEntries(remaining.map((output) => [output.name, outputToJson(output)])),
    }),
    root_module: moduleTree(resources),
  };
}
