import { coverageOf, type Reach } from "../coverage/coverage.ts";
import { configsIn, type Suite } from "../files/suite.ts";
import type { RunSuiteOptions } from "./options.ts";
import { newSeries } from "./prepare.ts";
import { type FileResult, type SuiteResult, worstOf } from "./results.ts";
import { runFile } from "./run-file.ts";

/** Runs the files of a suite, one after another. It is much quicker if the host's providers are `keptWarm`. */
export async function runSuite(suite: Suite, options: RunSuiteOptions): Promise<SuiteResult> {
  const { filter, covers, signal, onTestEvent } = options;
  const chosen = suite.files.filter(({ source }) => !filter || filter.includes(source.name));
  onTestEvent?.({
    type: "suite-start",
    files: chosen.map(({ source, runs }) => ({ path: source.name, runs: runs.map(({ name }) => name) })),
  });

  const series = newSeries();
  const reaches: Reach[] = [];
  const files: FileResult[] = [];
  for (const file of chosen) {
    onTestEvent?.({ type: "file-start", path: file.source.name });
    const result = await runFile(suite, file, options, { series, reaches: covers && reaches });
    files.push(result);
    onTestEvent?.({ type: "file-end", file: result });
  }

  const coverage =
    covers &&
    coverageOf(
      configsIn(suite).flatMap(({ modules }) => modules.filter(covers)),
      reaches,
    );
  const status = signal?.aborted ? "error" : worstOf(files.map((file) => file.status));
  return { status, files, ...(coverage && { coverage }) };
}
