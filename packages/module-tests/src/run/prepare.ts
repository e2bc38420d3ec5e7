import type { ProviderSource } from "@planwalk/addrs/internal";
import { type Config, type ProviderBlock, requiredProviders } from "@planwalk/configs/internal";
import { type Diagnostic, hasErrors, type OrFailed } from "@planwalk/diagnostics/internal";
import { loadSchemas } from "@planwalk/engine/internal";
import { memoised } from "@planwalk/eval/internal";
import type { Reference } from "@planwalk/hcl/internal";
import type { ProviderSchema } from "@planwalk/schema/internal";
import { prepareBody } from "@planwalk/schema/internal";
import { checkRun, sourceInSuite } from "../files/check.ts";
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

/** Runs share the engine's reading of a module, if they have providers for the same configurations. */
export function newSeries() {
  return memoised((config: Config) =>
    memoised((_substituted: string) => ({ config: withoutEphemeralOutputs(config), series: {} })),
  );
}

export type Series = ReturnType<typeof newSeries>;

/** Makes the runs of one file ready, and holds the providers that they share. */
export class Preparer {
  readonly #suite: Suite;
  readonly #file: TestFile;
  readonly #names: FileNames;
  readonly #options: RunSuiteOptions;
  readonly #series: Series;
  readonly #opened = new Map<string, Promise<OrFailed<ReadyProvider>>>();

  constructor(suite: Suite, file: TestFile, names: FileNames, options: RunSuiteOptions, series = newSeries()) {
    this.#series = series;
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
      diagnostics.push(...(ready.mock?.misfits ?? []));
    }

    const variables = inputsOf(run, config.root.module, this.#names, diagnostics);
    const overrides = evaluateOverrides(
      [...this.#file.overrides, ...run.overrides],
      this.#names.functions,
      diagnostics,
    );
    if (hasErrors(diagnostics)) return undefined;
    const substitutes = substitutesOf({
      providers,
      overrides,
      schemas,
      seed: `${this.#file.source.name} ${run.name}`,
      isAlwaysEarly: config.root.module.dialect.mocksWhilePlanning,
    });
    return {
      run,
      options: {
        ...this.#series(config)([...providers.keys()].sort().join()),
        host,
        parallelism,
        signal,
        onEvent,
        variables,
        substitutes,
      },
    };
  }

  /** The mistakes in the form of the provider blocks that no run has needed. */
  async checkUnused(): Promise<Diagnostic[]> {
    const diagnostics: Diagnostic[] = [];
    for (const { block, mock } of this.#file.providers.values()) {
      const source = mock ? undefined : sourceInSuite(this.#suite, block);
      const schema =
        source && !this.#opened.has(keyOf(source, block)) && (await this.#options.host.providers(source)?.schema());
      if (schema && schema.ok) diagnostics.push(...prepareBody(block.body, schema.value.provider).diagnostics);
    }
    return diagnostics;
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
    const key = keyOf(source, provider.block);
    const scopeFor = (references: readonly Reference[]) => names.scopeFor(references, diagnostics);
    const opening =
      this.#opened.get(key) ?? openProvider(provider, { factory, schema, functions, diagnostics, scopeFor });
    this.#opened.set(key, opening);
    return opening;
  }
}

const keyOf = (source: ProviderSource, { localName, alias }: ProviderBlock) => `${source.text} ${localName} ${alias}`;
