import type { Diagnostic } from "@planwalk/diagnostics/internal";
import type { Plan } from "@planwalk/plans/internal";
import type { SchemaLookup, State } from "@planwalk/states/internal";
import type { FileCoverage } from "../coverage/coverage.ts";

/** `fail`: an assertion is false, or an expected failure did not come. `error`: the run could not be judged. */
export type TestStatus = "pass" | "fail" | "error" | "skip";

/** How one `run` block ended. */
export interface RunResult {
  readonly name: string;
  readonly status: TestStatus;
  readonly diagnostics: readonly Diagnostic[];
  /** Those that `expect_failures` has excused. */
  readonly expectedFailures: readonly Diagnostic[];
  readonly milliseconds: number;
}

/** How one test file ended, clean-up included. */
export interface FileResult {
  readonly path: string;
  readonly status: TestStatus;
  readonly runs: readonly RunResult[];
  /** Those that belong to no one run. */
  readonly diagnostics: readonly Diagnostic[];
  /** The objects that clean-up could not destroy. */
  readonly leftBehind: readonly LeftObject[];
}

export interface LeftObject {
  readonly address: string;
  readonly deposedKey?: string;
}

/** How a suite ended. */
export interface SuiteResult {
  readonly status: TestStatus;
  readonly files: readonly FileResult[];
  /** If it was asked for. */
  readonly coverage?: readonly FileCoverage[];
}

/** What a run came to: its plan, or the state that it left. */
export type RunProduct = { readonly plan: Plan } | { readonly state: State; readonly schemas: SchemaLookup };

/** The progress of a suite. */
export type TestEvent =
  | {
      readonly type: "suite-start";
      readonly files: readonly { readonly path: string; readonly runs: readonly string[] }[];
    }
  | { readonly type: "file-start" | "clean-up"; readonly path: string }
  | { readonly type: "run-start" | "run-clean-up"; readonly path: string; readonly name: string }
  | {
      readonly type: "run-end";
      readonly path: string;
      readonly run: RunResult;
      readonly product?: RunProduct | undefined;
    }
  | { readonly type: "file-end"; readonly file: FileResult };

export function worstOf(statuses: readonly TestStatus[]): TestStatus {
  return (["error", "fail", "pass", "skip"] as const).find((status) => statuses.includes(status)) ?? "pass";
}
