import type { ProviderSchema } from "@planwalk/schema";
import type { SchemaLookup } from "@planwalk/states";
import type { Job } from "../job.ts";
import { type Needs, openProviders } from "../site/providers.ts";
import type { Site } from "../site/site.ts";

/** By provider source. */
export async function providerSchemas(
  job: Job,
  site: Site,
  needs: Needs,
): Promise<ReadonlyMap<string, ProviderSchema>> {
  const { sources, factories } = await openProviders(job, site, needs);
  const outcomes = await Promise.all(
    sources.map(async (source) => [source.text, await factories(source)?.schema()] as const),
  );
  return new Map(outcomes.flatMap(([source, schema]) => (schema ? [[source, job.take(schema)] as const] : [])));
}

export async function schemaLookup(job: Job, site: Site, needs: Needs): Promise<SchemaLookup> {
  const schemas = await providerSchemas(job, site, needs);
  return (source, { mode, type }) => schemas.get(source.text)?.[mode].get(type);
}
