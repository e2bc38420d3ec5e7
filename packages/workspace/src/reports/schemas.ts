import type { ProviderSchema } from "@planwalk/schema";
import type { SchemaLookup } from "@planwalk/states";
import type { Operation } from "../operation.ts";
import { type Needs, openProviders } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";

/** By provider source. */
export async function providerSchemas(
  op: Operation,
  workdir: Workdir,
  needs: Needs,
): Promise<ReadonlyMap<string, ProviderSchema>> {
  const { sources, factories } = await openProviders(op, workdir, needs);
  const outcomes = await Promise.all(
    sources.map(async (source) => [source.text, await factories(source)?.schema()] as const),
  );
  return new Map(outcomes.flatMap(([source, schema]) => (schema ? [[source, op.take(schema)] as const] : [])));
}

export async function schemaLookup(op: Operation, workdir: Workdir, needs: Needs): Promise<SchemaLookup> {
  const schemas = await providerSchemas(op, workdir, needs);
  return (source, { mode, type }) => schemas.get(source.text)?.[mode].get(type);
}
