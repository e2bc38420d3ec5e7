import { type Outcome, ok } from "@planwalk/diagnostics";
import { type SchemaLookup, Showing, stateToJson } from "@planwalk/states";
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  sortedByKey,
  typeToJson,
} from "@planwalk/values/internal";
import type { StackState } from "./stack-state.ts";

/** The document of `stack show -json`, with a child module for each component. It holds secrets in the clear. */
export function stackStateToJson({ components, outputs }: StackState, schemas: SchemaLookup): Outcome<JsonObject> {
  const modules: Json[] = [];
  for (const [address, { state }] of sortedByKey(components)) {
    const shown = stateToJson(state, schemas);
    if (!shown.ok) return shown;
    const { values } = shown.value;
    const tree = isJsonObject(values) && isJsonObject(values.root_module) ? values.root_module : {};
    modules.push({ ...withPrefix(tree, address), address });
  }
  const shownOutputs = Array.from(outputs, ([name, { value, sensitive }]) => [
    name,
    { sensitive, value: Showing.knownPart(value) ?? null, type: typeToJson(value.type) },
  ]);
  return ok({
    format_version: "1.0",
    terraform_version: Showing.JSON_TERRAFORM_VERSION,
    values: { outputs: Object.fromEntries(shownOutputs), root_module: { child_modules: modules } },
  });
}

const ADDRESSES = new Set(["at_stake", "address", "previous_address", "module_address"]);
const HOLDERS = new Set(["resources", "child_modules", "resource_change"]);

/** Makes the addresses full in a module, a resource or a change of Terraform's JSON. It never looks into a value. */
export function withPrefix(json: JsonObject, component: string): JsonObject {
  const inside = (part: Json): Json =>
    isJsonArray(part) ? part.map(inside) : isJsonObject(part) ? withPrefix(part, component) : part;
  const full = (part: Json): Json => (isJsonArray(part) ? part.map(full) : `${component}.${part}`);
  return Object.fromEntries(
    Object.entries(json).map(([name, part]) => [
      name,
      ADDRESSES.has(name) ? full(part) : HOLDERS.has(name) ? inside(part) : part,
    ]),
  );
}
