import type { SchemaLookup, State, StoredInstance, StoredObject, StoredOutput } from "@planwalk/states";
import {
  impliedType,
  isJsonArray,
  isJsonObject,
  type Json,
  markPaths,
  type Value,
  valueFromJson,
} from "@planwalk/values/internal";
import { entriesOf } from "../diff/compare-value.ts";
import { SecretTexts } from "./texts.ts";

/** A value of no fixed type is stored beside its type, and a path goes straight into the value. */
function withoutTypes(json: Json): Json {
  if (isJsonArray(json)) return json.map(withoutTypes);
  if (!isJsonObject(json)) return json;
  const entries = Object.entries(json);
  const isTyped = isJsonArray(json.type) || ["string", "number", "bool"].includes(String(json.type));
  if (isTyped && entries.length === 2 && json.value !== undefined) return json.value;
  return Object.fromEntries(entries.map(([name, part]) => [name, withoutTypes(part)]));
}

/** Without a schema, as `output` has none, any attribute may be the provider's. */
function copiedWithin(object: StoredObject, { address, provider }: StoredInstance, schemas?: SchemaLookup): Value[] {
  const json = withoutTypes(object.attributes ?? null);
  const read = valueFromJson(json, impliedType(json));
  if (!read.ok) return [];
  const value = markPaths(read.value, object.sensitivePaths, "sensitive");
  const secrets = new SecretTexts([value]);
  const attributes = schemas?.(provider.source, address.resource)?.block.attributes;
  return [...entriesOf(value)].flatMap(([name, part]) => {
    const schema = attributes?.get(name);
    return !schema || schema.computed ? secrets.foundIn(part) : [];
  });
}

/** The secrets of which an object in a state holds an unmarked copy. */
export function copiedInState(state: State, schemas?: SchemaLookup): Value[] {
  const secrets: Value[] = [];
  for (const instance of state.instances()) {
    for (const object of [instance.current, ...instance.deposed.values()]) {
      if (object?.sensitivePaths.length) secrets.push(...copiedWithin(object, instance, schemas));
    }
  }
  return secrets;
}

/** A stack has a state for each component, and a copy can pass from one to another. */
export function storedSecrets(states: Iterable<State>, schemas?: SchemaLookup): SecretTexts {
  return new SecretTexts([...states].flatMap((state) => copiedInState(state, schemas)));
}

/** Outputs to show. Each part that holds a secret which a provider has copied, in one of `states`, is marked. */
export function withSecretsMarked(
  outputs: ReadonlyMap<string, StoredOutput>,
  states: Iterable<State>,
): ReadonlyMap<string, StoredOutput> {
  if (outputs.size === 0) return outputs;
  const secrets = storedSecrets(states);
  return new Map(Array.from(outputs, ([name, output]) => [name, { ...output, value: secrets.mark(output.value) }]));
}
