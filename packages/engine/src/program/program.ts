import { configAddress, type ProviderAddress, providerAddress } from "@planwalk/addrs";
import { providerBlockOf } from "@planwalk/addrs/internal";
import { type Config, type Resource, requiredProviders } from "@planwalk/configs/internal";
import { type Diagnostic, error, failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import {
  type ActionBlock,
  actionBlock,
  ConfigGraph,
  type ModuleInstance,
  type ProviderSchemas,
  resourceBlock,
  StaticModule,
  unknownType,
} from "@planwalk/eval/internal";
import type { SchemaLookup } from "@planwalk/states";
import { groupedBy } from "../basics/multimap.ts";
import type { EngineOptions } from "../basics/options.ts";
import { loadSchemas } from "../basics/schemas.ts";
import { type Block, importsIn, prepareBlock } from "./block.ts";
import { type ProviderSetup, prepareProvider } from "./provider-setup.ts";
import { prepareProvisioners } from "./provisioners.ts";
import { prepareRemovals, type Removal } from "./removals.ts";

/** A configuration read by its providers' schemas: all that can be known without evaluating anything. */
export interface Program {
  readonly config: Config;
  readonly root: StaticModule;
  /** By path, parents first. */
  readonly modules: ReadonlyMap<string, StaticModule>;
  /** By `ConfigAddress.text`. */
  readonly blocks: ReadonlyMap<string, Block>;
  /** By their addresses in the configuration. */
  readonly actions: ReadonlyMap<string, ActionBlock>;
  /** By `ProviderAddress.text`: those declared, those implied, and those that stored objects name if they still exist. */
  readonly providers: ReadonlyMap<string, ProviderSetup>;
  readonly removals: readonly Removal[];
  readonly schemas: ProviderSchemas;
  readonly resourceSchemas: SchemaLookup;
  readonly graph: ConfigGraph;
}

export async function loadProgram(
  options: EngineOptions,
  storedProviders: readonly ProviderAddress[],
): Promise<Outcome<Program>> {
  const { config, host } = options;
  const loaded = await loadSchemas(host.providers, [...storedProviders, ...requiredProviders(config)]);
  if (!loaded.ok) return loaded;

  const schemas = loaded.value;
  const root = new StaticModule(config.root, schemas);
  const modules = new Map(Array.from(root.tree(), (module) => [module.node.path.text, module]));
  const diagnostics: Diagnostic[] = [...loaded.diagnostics];
  const blocks = prepareBlocks(options, modules, () => graph, diagnostics);
  const actions = new Map(
    [...modules.values()]
      .flatMap((module) => Array.from(module.node.module.actions.values(), (action) => actionBlock(module, action)))
      .map((block) => [block.name, block]),
  );
  const used = [...blocks.values(), ...actions.values()].map((block) => block.provider);
  const providers = prepareProviders(options, modules, [
    ...declaredProviders(config),
    ...used,
    ...storedProviders.map(providerBlockOf),
  ]);
  for (const block of blocks.values())
    if (!providers.has(block.provider.text)) diagnostics.push(providerMissing(block));

  const graph: ConfigGraph = new ConfigGraph(modules.values(), blocks.values(), providers.values(), actions.values());
  const cycles = graph.cycles();
  if (hasErrors(cycles)) return failed([...diagnostics, ...cycles]);
  const resourceSchemas: SchemaLookup = (provider, { mode, type }) => schemas(provider)?.[mode].get(type);
  const removals = prepareRemovals(modules.values(), host);
  // Blocks of unknown types are errors, but validation can still find the others.
  return ok(
    { config, root, modules, blocks, actions, providers, removals, schemas, resourceSchemas, graph },
    diagnostics,
  );
}

/** Nothing for a resource whose type is unknown, which has been reported. */
export function blockIn({ blocks }: Program, module: ModuleInstance, resource: Resource): Block | undefined {
  return blocks.get(configAddress(module.address.path, resource.name).text);
}

function prepareBlocks(
  { host }: EngineOptions,
  modules: Program["modules"],
  graph: () => ConfigGraph,
  diagnostics: Diagnostic[],
): Program["blocks"] {
  const importsInto = groupedBy(importsIn(modules.values()), ({ target }) => target.text);
  const blocks = new Map<string, Block>();
  for (const module of modules.values()) {
    for (const named of module.resources.values()) {
      const resource = named.declaration;
      const schema = module.schemaOf(resource);
      if (!schema) {
        diagnostics.push(unknownType(module, resource));
        continue;
      }
      const { text } = configAddress(module.node.path, resource.name);
      const parts = { schema, provisioners: prepareProvisioners(resource, host), imports: importsInto.get(text) ?? [] };
      blocks.set(text, prepareBlock(resourceBlock(module, named), parts, graph));
    }
  }
  return blocks;
}

function prepareProviders(
  options: EngineOptions,
  modules: Program["modules"],
  addresses: readonly ProviderAddress[],
): Program["providers"] {
  const providers = new Map<string, ProviderSetup>();
  for (const address of addresses) {
    const setup = providers.has(address.text) ? undefined : prepareProvider(options, modules, address);
    if (setup) providers.set(address.text, setup);
  }
  return providers;
}

function declaredProviders(config: Config): ProviderAddress[] {
  return config.modules.flatMap(({ path, module }) =>
    Array.from(module.providers.values(), ({ source, alias }) => providerAddress(path, source, alias)),
  );
}

function providerMissing({ address, provider }: Block): Diagnostic {
  return error("Provider configuration is missing", `${address.text} uses ${provider.text}, which no block declares.`);
}
