import { defaultProvider, parseProviderSource } from "@planwalk/addrs/internal";
import { type Config, requiredProviders } from "@planwalk/configs/internal";
import { replaceProvider, type State } from "@planwalk/states/internal";

/** A state from Terraform names its registry. Such a provider is taken from the dialect's, unless the configuration names it too. */
export function withOwnRegistry(config: Config, state: State): State {
  const { registry } = config.root.module.dialect;
  const former = defaultProvider("any").host;
  if (registry === former) return state;
  const named = new Set(requiredProviders(config).map(({ source }) => source.text));
  const moved = state.clone();
  for (const source of new Map(
    Array.from(state.instances(), ({ provider }) => [provider.source.text, provider.source]),
  ).values()) {
    const own = parseProviderSource(`${source.namespace}/${source.type}`, registry);
    if (source.host === former && !named.has(source.text) && own.ok) replaceProvider(moved, source, own.value);
  }
  return moved;
}
