import { type ConfigAddress, type ProviderAddress, providerAddress } from "@planwalk/addrs";
import type { Config, Import } from "@planwalk/configs";
import { type Diagnostic, error, failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { type ProviderSchemas, StaticModule } from "@planwalk/eval";
import type { SchemaLookup } from "@planwalk/states";
import { ConfigGraph } from "../graph/config-graph.ts";
import { addTo } from "../multimap.ts";
import type { RunOptions } from "../options.ts";
import { type Block, prepareBlock } from "./block.ts";
import { type ProviderSetup, prepareProvider } from "./provider-setup.ts";
import { prepareRemovals, type Removal } from "./removals.ts";
import { loadSchemas } from "./schemas.ts";

/** A configuration read by its providers' schemas: all that can be known without evaluating anything. */
export interface Program {
  readonly config: Config;
  readonly root: StaticModule;
  /** By path, parents first. */
  readonly modules: ReadonlyMap<string, StaticModule>;
  /** By `ConfigAddress.text`. */
  readonly blocks: ReadonlyMap<string, Block>;
  /** By `ProviderAddress.text`: those declared, those implied, and those that stored objects name if they still exist. */
  readonly providers: ReadonlyMap<string, ProviderSetup>;
  readonly removals: readonly Removal[];
  readonly schemas: ProviderSchemas;
  readonly resourceSchemas: SchemaLookup;
  readonly graph: ConfigGraph;
}

export async function loadProgram(
  options: RunOptions,
  storedProviders: readonly ProviderAddress[],
): Promise<Outcome<Program>> {
  const { config, host } = options;
  const loaded = await loadSchemas(
    options,
    storedProviders.map(({ source }) => source),
  );
  if (!loaded.ok) return loaded;

  const schemas = loaded.value;
  const root = new StaticModule(config.root, schemas);
  const modules = new Map(Array.from(root.tree(), (module) => [module.node.path.text, module]));
  const diagnostics: Diagnostic[] = [...loaded.diagnostics];
  const imports = importsByBlock(config);
  const blocks = new Map<string, Block>();
  for (const module of modules.values()) {
    for (const named of module.resources.values()) {
      const key = blockKey({ module: module.node.path, resource: named.declaration.name });
      const block = prepareBlock(module, named, imports.get(key) ?? [], host);
      diagnostics.push(...block.diagnostics);
      if (block.ok) blocks.set(block.value.address.text, block.value);
    }
  }

  const providers = new Map<string, ProviderSetup>();
  for (const address of [
    ...declaredProviders(config),
    ...Array.from(blocks.values(), (block) => block.provider),
    ...storedProviders,
  ]) {
    const setup = providers.has(address.text) ? undefined : prepareProvider(options, modules, address);
    if (setup) providers.set(address.text, setup);
  }
  for (const { address, provider } of blocks.values()) {
    if (providers.has(provider.text)) continue;
    diagnostics.push(
      error("Provider configuration is missing", `${address.text} uses ${provider.text}, which no block declares.`),
    );
  }

  const graph = new ConfigGraph(modules.values(), blocks.values(), providers.values());
  const cycles = graph.cycles();
  if (hasErrors(cycles)) return failed([...diagnostics, ...cycles]);
  const resourceSchemas: SchemaLookup = (provider, { mode, type }) => schemas(provider)?.[mode].get(type);
  const removals = prepareRemovals(modules.values(), host);
  // Blocks of unknown types are errors, but validation can still find the others.
  return ok({ config, root, modules, blocks, providers, removals, schemas, resourceSchemas, graph }, diagnostics);
}

export function blockKey({ module, resource }: Omit<ConfigAddress, "text">): string {
  return module.text === "" ? resource.text : `${module.text}.${resource.text}`;
}

function importsByBlock(config: Config): Map<string, Import[]> {
  const byBlock = new Map<string, Import[]>();
  for (const block of config.root.module.imports) addTo(byBlock, block.resource.text, block);
  return byBlock;
}

function declaredProviders(config: Config): ProviderAddress[] {
  return config.modules.flatMap(({ path, module }) =>
    Array.from(module.providers.values(), ({ source, alias }) => providerAddress(path, source, alias)),
  );
}
