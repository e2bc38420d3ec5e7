import type { SchemaLookup, State, StoredInstance, StoredObject, StoredOutput } from "@planwalk/states";
import { schemalessValue } from "@planwalk/states/internal";
import type { Value } from "@planwalk/values/internal";
import { SecretTexts } from "@planwalk/values/internal";
import { entriesOf } from "../diff/compare-value.ts";

/** Without a schema, as `output` has none, any attribute may be the provider's. */
function copiedWithin(object: StoredObject, { address, provider }: StoredInstance, schemas?: SchemaLookup): Value[] {
  const value = schemalessValue(object);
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
