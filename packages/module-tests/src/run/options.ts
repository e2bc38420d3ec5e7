import type { ModuleNode, Variable } from "@planwalk/configs/internal";
import type { Diagnostic, Outcome } from "@planwalk/diagnostics/internal";
import type { ApplyResult, EngineOptions, Recorder } from "@planwalk/engine/internal";
import type { GivenValue } from "@planwalk/eval/internal";
import type { Value } from "@planwalk/values/internal";
import type { TestEvent } from "./results.ts";

/** What clean-up needs to know beside a state, if a later process must do it. */
export interface CleanUpNote {
  readonly file: string;
  /** The runs that have applied to the state, in their order. */
  readonly runs: readonly string[];
  /** The outputs of runs as `run.NAME`, and the values from outside that are no secret as `var.NAME`. */
  readonly values: ReadonlyMap<string, Value>;
}

/** Keeps one state where it outlives the process. */
export interface StateKeeping {
  /** Stores the note, then each step of an apply. The apply does not start if that cannot be done. */
  apply(note: CleanUpNote, work: (recorder: Recorder) => Promise<ApplyResult>): Promise<Outcome<ApplyResult>>;
  /** Lets go of it. A state that holds nothing real is removed. */
  close(isCleanedUp: boolean): Promise<readonly Diagnostic[]>;
}

/** What a suite is run with. */
export interface RunSuiteOptions extends Pick<EngineOptions, "host" | "parallelism" | "signal" | "onEvent"> {
  /** The paths of the files to run. By default all. */
  readonly filter?: readonly string[] | undefined;
  /** How many parallel runs may be under way at once. Default 10. */
  readonly runParallelism?: number | undefined;
  /** The value from outside that a test file has for a variable, if any. */
  readonly outside?: (path: string, variable: Variable) => Outcome<GivenValue> | undefined;
  /** Called for each state when it first gets a real object. Without it, states are only in memory. */
  readonly keepState?: () => StateKeeping;
  /** Picks the modules whose coverage is to be measured. */
  readonly covers?: ((module: ModuleNode) => boolean) | undefined;
  readonly onTestEvent?: ((event: TestEvent) => void) | undefined;
}
