import { childPath, ROOT_PATH } from "@planwalk/addrs/internal";
import {
  type Config,
  type ConfigSource,
  type LoadOptions,
  loadSharing,
  moduleSourceKind,
  Reading,
} from "@planwalk/configs/internal";
import { type Diagnostic, hasErrors, inStableOrder, type SourceFile } from "@planwalk/diagnostics/internal";
import { compareStrings } from "@planwalk/values/internal";
import type { ModuleChoice, RunBlock, TestFile } from "./model.ts";
import { readTestFile } from "./read-file.ts";
import type { ParsedFile } from "./read-mocks.ts";

/** A module with its test files, and the modules that their runs name. */
export interface Suite {
  readonly config: Config;
  /** In the order of their names. */
  readonly files: readonly TestFile[];
  readonly helpers: ReadonlyMap<RunBlock, Config>;
}

/** The test files of a module, and where to find what they name. */
export interface SuiteOptions extends LoadOptions {
  readonly testFiles: readonly SourceFile[];
  /** The `.tfmock.hcl` and `.tfmock.json` files of a folder, or nothing if there is no such folder. */
  readonly mockFiles?: (dir: string) => readonly SourceFile[] | undefined;
  /** Asks the source for a run's module even if an earlier run has the same, since each is installed under its own name. */
  readonly isInstalling?: boolean;
}

/** Reads a module and its test files. After an error, the suite is only as much as could be read. */
export function loadSuite(
  source: ConfigSource,
  options: SuiteOptions,
): { readonly suite: Suite; readonly diagnostics: readonly Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const parsed: Parameters<typeof loadSharing>[0] = new Map();
  function load(from: ConfigSource): Config {
    // A module under test stands in the root's place, but is written to be called.
    const loaded = loadSharing(parsed, from, { ...options, hasCaller: true });
    // That is the mistake of each run with this module, and the others go on.
    diagnostics.push(...loaded.diagnostics.filter(({ code }) => code !== "deprecated-root-output"));
    return loaded.config;
  }
  const parse = (file: SourceFile): ParsedFile => ({ source: file, ...Reading.parseFile(file, options.limits) });

  const config = load(source);
  const files = options.testFiles
    .toSorted(byName)
    .map(parse)
    .flatMap((file) => {
      diagnostics.push(...file.diagnostics);
      if (hasErrors(file.diagnostics)) return [];
      return readTestFile(file, (dir) => options.mockFiles?.(dir)?.toSorted(byName).map(parse), diagnostics);
    });

  const helpers = new Map<RunBlock, Config>();
  const loaded = new Map<string, Config>();
  for (const file of files) {
    for (const run of file.runs) {
      if (!run.module || !moduleSourceKind(run.module.source)) continue;
      const key = `${run.module.source} ${run.module.version}`;
      const helper =
        (!options.isInstalling && loaded.get(key)) || load(rootedAt(source, run.module, installedName(file, run)));
      loaded.set(key, helper);
      helpers.set(run, helper);
    }
  }
  return { suite: { config, files, helpers }, diagnostics: inStableOrder(diagnostics) };
}

const byName = (a: SourceFile, b: SourceFile) => compareStrings(a.name, b.name);

/** As Terraform lists it in the data folder, so that either tool's `init` serves both. */
function installedName({ source }: TestFile, run: RunBlock): string[] {
  return ["test", ...source.name.replace(/\.tftest\.hcl$/, "").split("/"), run.name];
}

function rootedAt(source: ConfigSource, module: ModuleChoice, prefix: readonly string[]): ConfigSource {
  return {
    read(request) {
      const path = [...prefix, ...request.path.names].reduce(childPath, ROOT_PATH);
      return source.read({ ...request, ...(request.source === undefined && module), path });
    },
  };
}

export function configOf({ config, helpers }: Suite, run: RunBlock): Config {
  return helpers.get(run) ?? config;
}

/** The module under test, then each other one once. */
export function configsIn({ config, helpers }: Suite): Config[] {
  return [config, ...new Set(helpers.values())];
}
