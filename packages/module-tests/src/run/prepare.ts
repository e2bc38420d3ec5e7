import type { ProviderSource } from "@planwalk/addrs/internal";
import { requiredProviders } from "@planwalk/configs/internal";
import { type Diagnostic, hasErrors, type OrFailed } from "@planwalk/diagnostics/internal";
import { loadSchemas } from "@planwalk/engine/internal";
import type { Reference } from "@planwalk/hcl/internal";
import type { ProviderSchema } from "@planwalk/schema/internal";
import { checkRun } from "../files/check.ts";
import type { RunBlock, TestFile, TestProvider } from "../files/model.ts";
import { configOf, type Suite } from "../files/suite.ts";
import { chooseProviders } from "../providers/choose.ts";
import { openProvider } from "../providers/open.ts";
import { evaluateOverrides, type ReadyProvider, substitutesOf } from "../providers/substitutes.ts";
import { inputsOf } from "./inputs.ts";
import type { FileNames } from "./names.ts";
import type { RunSuiteOptions } from "./options.ts";
import type { PreparedRun } from "./test-state.ts";
import { withoutEphemeralOutputs } from "./variants.ts";

/** Makes the runs of one file ready, and holds the providers that they share. */
export class Preparer {
  readonly #suite: Suite;
  readonly #file: TestFile;
  readonly #names: FileNames;
  readonly #options: RunSuiteOptions;
  readonly #opened = new Map<string, Promise<OrFailed<ReadyProvider>>>();

  constructor(suite: Suite, file: TestFile, names: FileNames, options: RunSuiteOptions) {
    this.#suite = suite;
    this.#file = file;
    this.#names = names;
    this.#options = options;
  }

  /** Nothing after an error in `diagnostics`, or if a provider of the file has failed, which is the file's error. */
  async prepare(run: RunBlock, diagnostics: Diagnostic[]): Promise<PreparedRun | undefined> {
    const { host, parallelism, signal, onEvent } = this.#options;
    const config = configOf(this.#suite, run);
    const loaded = await loadSchemas(host.providers, requiredProviders(config));
    diagnostics.push(...checkRun(this.#file, run, config), ...(loaded.ok ? [] : loaded.diagnostics));
    if (!loaded.ok || hasErrors(diagnostics)) return undefined;
    const schemas = loaded.value;

    const providers = new Map<string, ReadyProvider>();
    for (const [address, { source, provider }] of chooseProviders(this.#file, run, config)) {
      const ready = await this.#open(provider, source, schemas(source));
      if (!ready) return undefined;
      providers.set(address, ready);
    }

    const variables = inputsOf(run, config.root.module, this.#names, diagnostics);
    const overrides = evaluateOverrides(
      [...this.#file.overrides, ...run.overrides],
      this.#names.functions,
      diagnostics,
    );
    if (hasErrors(diagnostics)) return undefined;
    const substitutes = substitutesOf({ providers, overrides, schemas, seed: `${this.#file.source.name} ${run.name}` });
    return {
      run,
      options: { config: withoutEphemeralOutputs(config), host, parallelism, signal, onEvent, variables, substitutes },
    };
  }

  async close(): Promise<void> {
    await Promise.all(
      Array.from(this.#opened.values(), (opening) =>
        opening.then((ready) => (ready ? ready.provider.close() : undefined)),
      ),
    );
  }

  #open(
    provider: TestProvider,
    source: ProviderSource,
    schema: ProviderSchema | undefined,
  ): Promise<OrFailed<ReadyProvider>> {
    const names = this.#names;
    const { functions, diagnostics } = names;
    const factory = this.#options.host.providers(source);
    if (!factory || !schema) throw new Error(`${source.text} was chosen, though no module needs it.`);
    const key = `${source.text} ${provider.block.localName} ${provider.block.alias}`;
    const scopeFor = (references: readonly Reference[]) => names.scopeFor(references, diagnostics);
    const opening =
      this.#opened.get(key) ?? openProvider(provider, { factory, schema, functions, diagnostics, scopeFor });
    this.#opened.set(key, opening);
    return opening;
  }
}
