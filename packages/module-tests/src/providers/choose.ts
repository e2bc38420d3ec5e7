import { type ProviderSource, providerAddress, ROOT_PATH } from "@planwalk/addrs/internal";
import { type Config, requiredProviders } from "@planwalk/configs/internal";
import { sourceNamed } from "../files/check.ts";
import type { RunBlock, TestFile, TestProvider } from "../files/model.ts";

/** The block of a test file that stands for each provider configuration of a run's modules, by its address. */
export type ChosenProviders = ReadonlyMap<string, { readonly source: ProviderSource; readonly provider: TestProvider }>;

export function chooseProviders(file: TestFile, run: RunBlock, config: Config): ChosenProviders {
  const needed = new Set(requiredProviders(config).map(({ source }) => source.text));
  const own = Array.from(file.providers.values(), (provider) => ({ name: provider.block, provider }));
  const passed = run.providers.flatMap(({ inChild, inParent }) => {
    const provider = file.providers.get(inParent.text);
    return provider ? { name: inChild, provider } : [];
  });
  // A map leaves out the real providers that it does not name, but never lets a real one in for a mock.
  const given = passed.length > 0 ? [...own.filter(({ provider }) => provider.mock), ...passed] : own;

  const chosen = new Map<string, { source: ProviderSource; provider: TestProvider }>();
  for (const { name, provider } of given) {
    const source = sourceNamed(config, name.localName);
    if (needed.has(source.text)) chosen.set(providerAddress(ROOT_PATH, source, name.alias).text, { source, provider });
  }

  // Rule: where a provider's default configuration is a mock, so is each that the test file does not give.
  for (const { path, module } of config.modules) {
    for (const { source, alias } of module.providers.values()) {
      const usual = chosen.get(providerAddress(ROOT_PATH, source).text);
      const { text } = providerAddress(path, source, alias);
      if (usual?.provider.mock && !chosen.has(text)) chosen.set(text, usual);
    }
  }
  return chosen;
}
