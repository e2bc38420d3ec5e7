import type { InstanceAddress, ProviderAddress, ProviderSource, ResourceName } from "@planwalk/addrs";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { type ResourceSchema, withSchemaMarks } from "@planwalk/schema/internal";
import { objectsOf } from "../file/write.ts";
import { decodeObject, type LiveObject } from "../object.ts";
import type { StoredInstance } from "../state.ts";

/** Gives the schema of a resource, if it is known. */
export type SchemaLookup = (provider: ProviderSource, resource: ResourceName) => ResourceSchema | undefined;

export function schemaOf(
  { address, provider }: { readonly address: InstanceAddress; readonly provider: ProviderAddress },
  schemas: SchemaLookup,
): Outcome<ResourceSchema> {
  const schema = schemas(provider.source, address.resource);
  if (schema) return ok(schema);
  const detail = `Showing it needs the schema of ${address.resource.type} from the provider ${provider.source.text}. Run "planwalk init" to install a release that has this type.`;
  return failed([{ ...error("Missing resource schema", detail), address: address.text }]);
}

export interface DecodedInstance {
  readonly schema: ResourceSchema;
  /** The current object first. Values are also marked where the schema is sensitive. */
  readonly objects: readonly (LiveObject & { readonly deposedKey?: string })[];
}

/** An instance made ready to be shown. */
export function decodeInstance(instance: StoredInstance, schemas: SchemaLookup): Outcome<DecodedInstance> {
  const schema = schemaOf(instance, schemas);
  if (!schema.ok) return schema;
  const objects = [];
  for (const [deposedKey, stored] of objectsOf(instance)) {
    const live = decodeObject(stored, schema.value);
    if (!live.ok) return failed(live.diagnostics.map((each) => ({ ...each, address: instance.address.text })));
    objects.push({ ...live.value, value: withSchemaMarks(live.value.value, schema.value.block), deposedKey });
  }
  return ok({ schema: schema.value, objects });
}
