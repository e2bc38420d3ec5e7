import type { ProviderSource } from "@planwalk/addrs";
import { requiredProviders } from "@planwalk/configs";
import { type Diagnostic, error, failed, hasErrors, type Outcome, ok, type Range } from "@planwalk/diagnostics";
import type { ProviderSchemas } from "@planwalk/eval";
import type { ProviderSchema } from "@planwalk/schema";
import type { RunOptions } from "../options.ts";

/** The schemas of the providers that the configuration requires, and of those that only stored objects still need. */
export async function loadSchemas(
  { config, host }: RunOptions,
  stored: readonly ProviderSource[],
): Promise<Outcome<ProviderSchemas>> {
  const needed = new Map<string, { source: ProviderSource; range?: Range }>();
  for (const need of [...stored.map((source) => ({ source })), ...requiredProviders(config)])
    needed.set(need.source.text, need);

  const schemas = new Map<string, ProviderSchema>();
  const diagnostics: Diagnostic[] = [];
  await Promise.all(
    Array.from(needed.values(), async ({ source }) => {
      const loaded = (await host.providers(source)?.schema()) ?? failed([notInstalled(source)]);
      diagnostics.push(...loaded.diagnostics);
      if (loaded.ok) schemas.set(source.text, loaded.value);
    }),
  );
  return hasErrors(diagnostics) ? failed(diagnostics) : ok((source) => schemas.get(source.text), diagnostics);
}

export function notInstalled(source: ProviderSource): Diagnostic {
  return error("Provider not installed", `${source.text} is needed, but is not available. Run "planwalk init".`);
}
