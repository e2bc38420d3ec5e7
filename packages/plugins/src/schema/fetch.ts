import { type Plugin, Unimplemented } from "../process/plugin.ts";
import { getIdentitySchemas, getSchema, type Protocol } from "../wire/methods.ts";

/** A provider's schemas, as it sent them. */
export interface SchemaBytes {
  readonly protocol: Protocol;
  readonly schemas: Uint8Array;
  readonly identities: Uint8Array;
}

export async function fetchSchema(plugin: Plugin): Promise<SchemaBytes> {
  const schemas = await plugin.callForBytes(getSchema, {});
  const identities = await plugin.callForBytes(getIdentitySchemas, {}).catch((thrown) => {
    // The provider is older than identities.
    if (thrown instanceof Unimplemented) return new Uint8Array();
    throw thrown;
  });
  return { protocol: plugin.protocol, schemas, identities };
}
