import type { ProviderDiagnostic } from "@planwalk/providers/internal";
import type { ProviderSchema, SchemaTable } from "@planwalk/schema/internal";
import { diagnosticsFrom } from "../client/replies.ts";
import { Failure } from "../failure.ts";
import { getIdentitySchemas, getSchema } from "../wire/methods.ts";
import type { SchemaBytes } from "./fetch.ts";
import { SchemaReader } from "./reader.ts";

/** A provider's schema, indexed by name. */
export interface Catalog {
  readonly schema: ProviderSchema;
  readonly diagnostics: readonly ProviderDiagnostic[];
  /** A provider that does not say otherwise may set itself up while it answers the request for its schema. */
  readonly mustBeAsked: boolean;
  /** Throws if any part decoded so far was broken. */
  assertSound(): void;
}

type Entries = readonly { readonly key?: string; readonly value?: Uint8Array }[] | undefined;

function byName(entries: Entries): Map<string, Uint8Array | undefined> {
  return new Map(entries?.map(({ key = "", value }) => [key, value]));
}

function lazyTable<T>(entries: Entries, decode: (bytes: Uint8Array | undefined, name: string) => T): SchemaTable<T> {
  const encoded = byName(entries);
  const decoded = new Map<string, T>();
  return {
    keys: () => [...encoded.keys()].sort(),
    get(name) {
      if (!decoded.has(name) && encoded.has(name)) decoded.set(name, decode(encoded.get(name), name));
      return decoded.get(name);
    },
  };
}

export function readCatalog(provider: string, bytes: SchemaBytes): Catalog {
  const invalid = (flaw: string) =>
    new Failure("Bug in the provider", `The schema of ${provider} is invalid: ${flaw}.`);
  const decodeReplies = () => {
    try {
      return {
        all: getSchema.response.decode(bytes.schemas),
        extra: getIdentitySchemas.response.decode(bytes.identities),
      };
    } catch {
      throw invalid("it is garbled");
    }
  };
  const { all, extra } = decodeReplies();
  const identities = byName(extra.identities);
  const reader = new SchemaReader(bytes.protocol);

  return {
    schema: {
      provider: reader.resource(all.provider).block,
      providerMeta: all.meta && reader.resource(all.meta).block,
      managed: lazyTable(all.managed, (schema, name) => reader.resource(schema, identities.get(name))),
      data: lazyTable(all.data, (schema) => reader.resource(schema)),
      ephemeral: lazyTable(all.ephemeral, (schema) => reader.resource(schema)),
      actions: lazyTable(
        all.actions?.map(({ key, value }) => ({ key, value: value?.schema })),
        (schema) => reader.resource(schema),
      ),
      functions: lazyTable(all.functions, (schema) => reader.function(schema)),
      capabilities: {
        planDestroy: all.abilities?.planDestroy ?? false,
        moveResourceState: all.abilities?.move ?? false,
      },
    },
    diagnostics: [...diagnosticsFrom(all.diagnostics), ...diagnosticsFrom(extra.diagnostics)],
    mustBeAsked: !all.abilities?.schemaOptional,
    assertSound() {
      if (reader.flaw) throw invalid(reader.flaw);
    },
  };
}
