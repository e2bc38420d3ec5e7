import { resolve } from "node:path";
import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import type { Provider, ProviderFactory } from "@planwalk/providers";
import { providerClient } from "./client/client.ts";
import { diagnosticOf } from "./failure.ts";
import { type AttachOptions, EXIT_TIMEOUT, type LaunchOptions, Plugin, within } from "./process/plugin.ts";
import { openSchemaCache, type SchemaCache } from "./schema/cache.ts";
import { type Catalog, readCatalog } from "./schema/catalog.ts";
import { fetchSchema } from "./schema/fetch.ts";
import { getSchema } from "./wire/methods.ts";

/** Which executable to start, and where its schema may be cached. */
export interface PluginOptions extends LaunchOptions {
  /** Where schemas are kept between runs. Without it, each factory asks the provider. */
  readonly cacheDir?: string;
}

/** A provider executable. Nothing is started or read until it is needed. */
export function pluginProvider(options: PluginOptions): Required<ProviderFactory> {
  const { source, cwd, cacheDir } = options;
  const executable = resolve(cwd, options.executable);
  return factoryOver(
    source.text,
    () => Plugin.launch({ ...options, executable }),
    async () => (cacheDir === undefined ? undefined : openSchemaCache(resolve(cwd, cacheDir), executable, options.env)),
  );
}

/** A provider that is running already. It is left running, and its schema is never kept, since it is being worked on. */
export function attachedProvider(options: AttachOptions): Required<ProviderFactory> {
  return factoryOver(options.source.text, () => Plugin.attach(options));
}

function factoryOver(
  name: string,
  launch: () => Promise<Plugin>,
  openCache?: () => Promise<SchemaCache | undefined>,
): Required<ProviderFactory> {
  const running = new Set<Plugin>();
  const pending = new Set<Promise<unknown>>();
  /** The process that was asked for the schema, kept for the first `start`. */
  let spare: Plugin | undefined;
  let loading: Promise<Outcome<Catalog>> | undefined;

  async function end(plugin: Plugin): Promise<void> {
    await plugin.close();
    running.delete(plugin);
  }

  /** Launches a process for `use`, and ends it unless `use` succeeds. */
  function withNewPlugin<T>(use: (plugin: Plugin) => Promise<Outcome<T>>): Promise<Outcome<T>> {
    async function run(): Promise<Outcome<T>> {
      let plugin: Plugin | undefined;
      let outcome: Outcome<T> | undefined;
      try {
        plugin = await launch();
        running.add(plugin);
        outcome = await use(plugin);
        return outcome;
      } catch (thrown) {
        return failed([diagnosticOf(thrown)]);
      } finally {
        if (plugin && !outcome?.ok) await end(plugin);
      }
    }
    const work = run().finally(() => pending.delete(work));
    pending.add(work);
    return work;
  }

  async function loadCatalog(): Promise<Outcome<Catalog>> {
    const cache = await openCache?.();
    const cached = cache?.read();
    if (cached) {
      const catalog = readCatalog(name, cached);
      return ok(catalog, catalog.diagnostics);
    }
    return withNewPlugin(async (plugin) => {
      const bytes = await fetchSchema(plugin);
      const catalog = readCatalog(name, bytes);
      if (hasErrors(catalog.diagnostics)) return failed(catalog.diagnostics);
      cache?.write(bytes);
      spare = plugin;
      return ok(catalog, catalog.diagnostics);
    });
  }

  function catalog(): Promise<Outcome<Catalog>> {
    loading ??= loadCatalog();
    return loading;
  }

  function clientOf(plugin: Plugin, loaded: Catalog): Outcome<Provider> {
    return ok({ ...providerClient(plugin, loaded), close: () => end(plugin) });
  }

  return {
    async schema() {
      const loaded = await catalog();
      return loaded.ok ? ok(loaded.value.schema, loaded.diagnostics) : loaded;
    },

    async start() {
      const loaded = await catalog();
      if (!loaded.ok) return loaded;
      const ready = spare;
      spare = undefined;
      if (ready) return clientOf(ready, loaded.value);
      return withNewPlugin(async (plugin) => {
        if (loaded.value.mustBeAsked) await plugin.callForBytes(getSchema, {});
        return clientOf(plugin, loaded.value);
      });
    },

    async close() {
      const starting = Promise.resolve(loading).then(() => Promise.all(pending));
      // One that never answers for its schema is ended like the rest, which also ends the wait for it.
      if (!(await within(EXIT_TIMEOUT, starting))) await Promise.all([...running].map(end));
      await starting;
      spare = undefined;
      await Promise.all([...running].map(end));
    },
  };
}
