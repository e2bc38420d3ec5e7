import {
  type Diagnostic,
  error,
  failed,
  hasErrors,
  isSystemError,
  type Outcome,
  ok,
  type Range,
  Reporter,
} from "@planwalk/diagnostics/internal";
import { veiledDiagnostic } from "./edge/veil.ts";

type Cleanup = () => Promise<readonly Diagnostic[]>;

/** Thrown inside an operation and caught by `runOperation`, so that an operation reads as its steps. */
class Stopped extends Error {}

/** One call on a project: what it has to report, and what it must let go of however it ends. */
export class Operation {
  readonly #reporter = new Reporter();
  readonly #cleanups: Cleanup[] = [];

  get diagnostics(): readonly Diagnostic[] {
    return this.#reporter.diagnostics.map(veiledDiagnostic);
  }

  report(diagnostics: readonly Diagnostic[]): void {
    this.#reporter.report(diagnostics);
  }

  /** Reports, and ends the operation if there is an error among them. */
  check(diagnostics: readonly Diagnostic[]): void {
    if (!this.#reporter.report(diagnostics)) throw new Stopped();
  }

  /** The value of a step that succeeded. One that failed ends the operation. */
  take<T>(outcome: Outcome<T>): T {
    this.report(outcome.diagnostics);
    if (!outcome.ok) throw new Stopped();
    return outcome.value;
  }

  fail(summary: string, detail: string, range?: Range): never {
    this.report([error(summary, detail, range)]);
    throw new Stopped();
  }

  atEnd(cleanup: Cleanup): void {
    this.#cleanups.push(cleanup);
  }

  /** Runs every cleanup, the latest first, even if one throws. */
  async end(): Promise<void> {
    const cleanup = this.#cleanups.pop();
    if (!cleanup) return;
    try {
      this.report(await cleanup());
    } finally {
      await this.end();
    }
  }
}

export interface OperationResult<T> {
  /** Absent if the operation was stopped. It may be present beside errors, as a failed apply's state is. */
  readonly finished?: { readonly value: T };
  readonly diagnostics: readonly Diagnostic[];
}

export async function runOperation<T>(work: (op: Operation) => Promise<T>): Promise<OperationResult<T>> {
  const op = new Operation();
  let finished: { value: T } | undefined;
  try {
    finished = { value: await work(op) };
  } catch (thrown) {
    if (isSystemError(thrown)) op.report([error("Cannot use a file or folder", thrown.message)]);
    else if (!(thrown instanceof Stopped)) throw thrown;
  } finally {
    await op.end();
  }
  return { finished, diagnostics: op.diagnostics };
}

export async function outcomeOf<T>(work: (op: Operation) => Promise<T>): Promise<Outcome<T>> {
  const { finished, diagnostics } = await runOperation(work);
  return finished && !hasErrors(diagnostics) ? ok(finished.value, diagnostics) : failed(diagnostics);
}
