import { didYouMean } from "@planwalk/diagnostics/internal";
import type { ProviderSchema, SchemaTable } from "@planwalk/schema/internal";
import { providerOver } from "../in-process/factory.ts";
import type { ProviderFactory } from "../provider.ts";
import type { MockAnswer } from "./answer.ts";
import { checkReplace, type MockBehaviour, MockedResource } from "./behaviour.ts";
import { mockedFunction, mockedReading, mockedResource } from "./handlers.ts";
import { savedSchemas } from "./saved-schemas.ts";

/** By `TYPE`, `data.TYPE`, `ephemeral.TYPE` or `function.NAME`. */
export type Mocks = Readonly<Record<string, MockAnswer | MockedResource>>;

/**
 * A provider that touches nothing real. `schema` is the parsed output of `providers schema -json`; if that holds
 * several providers, `source` picks one, by its type or its whole address. A mistake in the arguments throws.
 */
export function mockProvider(schema: unknown, mocks: Mocks = {}, source?: string): ProviderFactory {
  // A saved schema does not describe `provider_meta`, which many public modules have.
  const provider = { ...chosenSchema(schema, source), ignoresMeta: true };
  const answers = new Map<string, MockAnswer>();
  const behaviours = new Map<string, MockBehaviour>();
  for (const [key, mock] of Object.entries(mocks)) {
    checkKey(provider, key);
    if (mock !== undefined && Object(mock) !== mock)
      throw new TypeError(`The mock of "${key}" must be an object or a function.`);
    if (mock instanceof MockedResource) behaviours.set(key, checkedBehaviour(provider, key, mock));
    else answers.set(key, mock);
  }

  const lookup = <Schema, Handler>(
    table: SchemaTable<Schema>,
    prefix: string,
    make: (schema: Schema, key: string, answer: MockAnswer | undefined) => Handler,
  ) => ({
    get(name: string) {
      const found = table.get(name);
      return found && make(found, prefix + name, answers.get(prefix + name));
    },
  });
  return providerOver(provider, {
    resources: lookup(provider.managed, "", (found, key, computed) =>
      mockedResource(found, key, behaviours.get(key) ?? { computed: computed as MockBehaviour["computed"] }),
    ),
    dataSources: lookup(provider.data, "data.", mockedReading),
    ephemerals: lookup(provider.ephemeral, "ephemeral.", mockedReading),
    // A mock touches nothing, so its actions do nothing.
    actions: provider.actions && lookup(provider.actions, "action.", (found) => ({ schema: found, invoke() {} })),
    functions: lookup(provider.functions, "function.", mockedFunction),
  });
}

function chosenSchema(document: unknown, wanted: string | undefined): ProviderSchema {
  const schemas = savedSchemas(document);
  if (!schemas.ok) throw new TypeError(schemas.diagnostics[0]?.detail);
  const fitting = [...schemas.value].filter(([source]) => wanted === undefined || `/${source}`.endsWith(`/${wanted}`));
  if (fitting[0] && !fitting[1]) return fitting[0][1];
  const sources = [...schemas.value.keys()].join(", ");
  throw new TypeError(`Name one provider of the schema as the third argument of mockProvider. It has: ${sources}.`);
}

function checkKey({ managed, data, ephemeral, functions }: ProviderSchema, key: string): void {
  const tables = Object.entries({ "": managed, "data.": data, "ephemeral.": ephemeral, "function.": functions });
  if (tables.some(([prefix, table]) => key.startsWith(prefix) && table.get(key.slice(prefix.length)))) return;
  const keys = tables.flatMap(([prefix, table]) => Array.from(table.keys(), (name) => prefix + name));
  const hint = data.get(key) ? ` Did you mean "data.${key}"?` : didYouMean(key, keys);
  throw new TypeError(`The schema has nothing to mock under "${key}".${hint}`);
}

function checkedBehaviour({ managed }: ProviderSchema, key: string, { behaviour }: MockedResource): MockBehaviour {
  const schema = managed.get(key);
  if (!schema) throw new TypeError(`mockResource is for resource types. To make "${key}" fail, throw in its function.`);
  checkReplace(key, schema.block, behaviour);
  return behaviour;
}
