import type { ProviderAddress } from "@planwalk/addrs";
import { type Config, providerBlockAt, type Resource, resolveProvider } from "@planwalk/configs/internal";
import type { Range } from "@planwalk/diagnostics";
import { prepareBody, withSchemaMarks } from "@planwalk/schema/internal";
import { objectValue, unknownValue, type Value } from "@planwalk/values/internal";
import { evaluateBody } from "../expressions/evaluate.ts";
import type { ModuleInstance } from "../module/walk.ts";

export interface InspectedProvider {
  readonly address: ProviderAddress;
  /** Empty if no block declares a default configuration, and unknown if a caller of the root module must pass it. */
  readonly config: Value;
  readonly range: Range | undefined;
}

/** Finds the configuration that a resource uses, and evaluates each once. */
export function providerInspector(config: Config) {
  const known = new Map<string, Promise<InspectedProvider>>();
  return (module: ModuleInstance, resource: Resource): Promise<InspectedProvider> => {
    const address = resolveProvider(module.static.node, resource);
    const provider = known.get(address.text) ?? inspectProvider(config, module, address);
    known.set(address.text, provider);
    return provider;
  };
}

async function inspectProvider(
  config: Config,
  user: ModuleInstance,
  address: ProviderAddress,
): Promise<InspectedProvider> {
  const found = providerBlockAt(config, address);
  if (!found?.block) return { address, config: found ? objectValue([]) : unknownValue(), range: undefined };
  // A module with a provider block is never repeated, so any user leads up to its one instance.
  let module = user;
  while (module.static.node !== found.node && module.caller) module = module.caller.scope as ModuleInstance;
  const schema = module.static.schemas(address.source)?.provider;
  const evaluated = await evaluateBody(module.site, prepareBody(found.block.body, schema));
  const written = evaluated ? evaluated.value : unknownValue();
  return { address, config: schema ? withSchemaMarks(written, schema) : written, range: found.block.range };
}
