import type { Config, ConfigSource } from "@planwalk/configs/internal";
import { type Diagnostic, error, type SourceFile } from "@planwalk/diagnostics/internal";
import { readManifest } from "@planwalk/installer/internal";
import { configsIn, loadSuite, type Suite, validateSuite } from "@planwalk/module-tests/internal";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import { engineOptionsFor } from "../root-module/engine.ts";
import { collectAssignments } from "../variables/sources.ts";
import { constantsIn, languageOf, sourceOf } from "../workdir/configuration.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { filesIn, plainPath } from "./discover.ts";

export function suiteLoader(
  op: Operation,
  workdir: Workdir,
  options: OperationOptions,
  testFiles: readonly SourceFile[],
  isInstalling = false,
) {
  const loading = {
    ...languageOf(op, workdir),
    constants: constantsIn(op, collectAssignments(workdir, options)),
    mockFiles: (dir: string) => filesIn(workdir.folder, plainPath(dir), /\.tfmock\.(hcl|json)$/),
  };
  return (source: ConfigSource) => {
    const { suite, diagnostics } = loadSuite(source, { ...loading, testFiles, isInstalling });
    return { suite, config: asOneConfig(suite), diagnostics };
  };
}

/** For finding what all the modules need. */
export function asOneConfig(suite: Suite): Config {
  return { root: suite.config.root, modules: configsIn(suite).flatMap(({ modules }) => modules) };
}

export function readSuite(
  op: Operation,
  workdir: Workdir,
  options: OperationOptions,
  testFiles: readonly SourceFile[],
): Suite {
  const { suite, diagnostics } = suiteLoader(op, workdir, options, testFiles)(sourceOf(workdir));
  op.check(diagnostics);
  if (!workdir.options.files && suite.helpers.size > 0) op.check(unknownToInit(op, workdir, suite));
  return suite;
}

/** As in Terraform, even a local one: `init` may not have seen the providers that it needs. */
function unknownToInit(op: Operation, workdir: Workdir, { helpers }: Suite): Diagnostic[] {
  const known = new Set(Array.from(op.take(readManifest(workdir)).values(), ({ dir }) => plainPath(dir)));
  return [...helpers].flatMap(([{ module }, { root }]) =>
    known.has(root.dir)
      ? []
      : error(
          "Module not installed",
          `${module?.source} is new. Run "planwalk init", with the same -test-directory.`,
          module?.range,
        ),
  );
}

export async function validateTests(
  op: Operation,
  workdir: Workdir,
  options: OperationOptions,
  testFiles: readonly SourceFile[],
): Promise<void> {
  const suite = readSuite(op, workdir, options, testFiles);
  const engine = await engineOptionsFor(op, workdir, { config: asOneConfig(suite) }, options);
  op.report(await validateSuite(suite, engine.options));
}
