import type { ProviderAddress } from "@planwalk/addrs";
import { type ProviderBlock, providerBlockAt } from "@planwalk/configs/internal";
import type { StaticModule } from "@planwalk/eval/internal";
import { emptyBody } from "@planwalk/hcl/internal";
import { type PreparedBody, type ProviderSchema, prepareBody } from "@planwalk/schema";
import type { EngineOptions } from "../basics/options.ts";

/** One configuration of a provider. A default one that no block declares is implied, and empty. */
export interface ProviderSetup {
  readonly address: ProviderAddress;
  readonly module: StaticModule;
  readonly schema: ProviderSchema;
  readonly block: ProviderBlock | undefined;
  readonly body: PreparedBody;
}

const NOWHERE = { file: { name: "", text: "" }, start: 0, end: 0 };

/** Nothing, if the configuration no longer has it. */
export function prepareProvider(
  { config, rootProviders, substitutes }: EngineOptions,
  modules: ReadonlyMap<string, StaticModule>,
  address: ProviderAddress,
): ProviderSetup | undefined {
  const written = providerBlockAt(config, address);
  // The block of a substitute counts only if it says which instances there are.
  const isSubstituted = substitutes?.configuration(address) !== undefined && !written?.block?.forEach;
  const isGiven = isSubstituted || (rootProviders !== undefined && address.module.text === "");
  const found = isGiven ? { node: config.root, block: undefined } : written;
  const module = found && modules.get(found.node.path.text);
  const schema = module?.schemas(address.source);
  if (!found || !module || !schema) return undefined;
  const body = prepareBody(found.block?.body ?? emptyBody(NOWHERE), schema.provider);
  return { address, module, schema, block: found.block, body };
}
