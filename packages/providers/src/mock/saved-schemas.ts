import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { type ProviderSchema, providerSchemaFromJson } from "@planwalk/schema";
import { isJsonObject, type Json, type JsonObject } from "@planwalk/values/internal";

// A large schema takes a second to read, and a test suite hands the same one to every mock.
const alreadyRead = new WeakMap<JsonObject, Outcome<ProviderSchema>>();

/** The schemas in the parsed output of `providers schema -json`, by provider source. */
export function savedSchemas(document: unknown): Outcome<ReadonlyMap<string, ProviderSchema>> {
  const json = document as Json | undefined;
  const providers = isJsonObject(json) ? json.provider_schemas : undefined;
  const invalid = failed([error("Invalid schema", 'Expected the parsed output of "providers schema -json".')]);
  if (!isJsonObject(providers)) return invalid;

  const schemas = new Map<string, ProviderSchema>();
  for (const [source, provider] of Object.entries(providers)) {
    if (!isJsonObject(provider)) return invalid;
    const schema = alreadyRead.get(provider) ?? providerSchemaFromJson(provider);
    alreadyRead.set(provider, schema);
    if (!schema.ok) return schema;
    schemas.set(source, schema.value);
  }
  return ok(schemas);
}
