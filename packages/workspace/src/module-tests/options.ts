import type { Diagnostic } from "@planwalk/diagnostics/internal";
import type { SuiteResult, TestEvent } from "@planwalk/module-tests";
import type { OperationOptions } from "../options.ts";

export interface TestDirectory {
  /** The folder of test files, beside those in the root module's own. By default `tests`. */
  readonly testDirectory?: string;
}

export type CleanUpOptions = Omit<OperationOptions, "askVariable"> & TestDirectory;

/** Which tests to run, and how. */
export interface TestOptions extends CleanUpOptions {
  /** The paths of the files to run. By default all. */
  readonly filter?: readonly string[];
  /** How many parallel runs may be under way at once. By default 10. */
  readonly runParallelism?: number;
  readonly coverage?: boolean;
  readonly onTestEvent?: (event: TestEvent) => void;
}

export interface WatchOptions extends TestOptions {
  /** Called after the first pass, and after each that a change has caused. */
  readonly onResult: (result: TestResult) => void;
}

/** How a module's tests ended. If they could not be read, the status is `error` and there are no files. */
export interface TestResult extends SuiteResult {
  /** Those that belong to no one file. */
  readonly diagnostics: readonly Diagnostic[];
}
