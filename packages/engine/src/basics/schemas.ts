import type { ProviderSource } from "@planwalk/addrs";
import { type Diagnostic, error, failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import type { ProviderSchemas } from "@planwalk/eval/internal";
import type { ProviderFactories } from "@planwalk/providers/internal";
import type { ProviderSchema } from "@planwalk/schema";

export async function loadSchemas(
  factories: ProviderFactories,
  needs: readonly { readonly source: ProviderSource }[],
  initCommand?: string,
): Promise<Outcome<ProviderSchemas>> {
  const schemas = new Map<string, ProviderSchema>();
  const diagnostics: Diagnostic[] = [];
  await Promise.all(
    Array.from(new Map(needs.map(({ source }) => [source.text, source])).values(), async (source) => {
      const loaded = (await factories(source)?.schema()) ?? failed([notInstalled(source, initCommand)]);
      diagnostics.push(...loaded.diagnostics);
      if (loaded.ok) schemas.set(source.text, loaded.value);
    }),
  );
  return hasErrors(diagnostics) ? failed(diagnostics) : ok((source) => schemas.get(source.text), diagnostics);
}

export function notInstalled(source: ProviderSource, initCommand = "planwalk init"): Diagnostic {
  return error("Provider not installed", `${source.text} is needed, but is not available. Run "${initCommand}".`);
}
