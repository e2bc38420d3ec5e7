import { type Diagnostic, error, failed, hasErrors, inStableOrder, type Outcome, ok } from "@planwalk/diagnostics";
import { veiledDiagnostic } from "./edge/veil.ts";

type Cleanup = () => Promise<readonly Diagnostic[]>;

/** Thrown inside a job and caught by `runJob`, so that a job reads as its steps. */
class Stopped extends Error {}

/** One call on a workspace: what it has to report, and what it must let go of however it ends. */
export class Job {
  readonly #diagnostics: Diagnostic[] = [];
  readonly #cleanups: Cleanup[] = [];

  get diagnostics(): readonly Diagnostic[] {
    return inStableOrder(this.#diagnostics).map(veiledDiagnostic);
  }

  report(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) this.#diagnostics.push(diagnostic);
  }

  /** Reports, and ends the job if there is an error among them. */
  check(diagnostics: readonly Diagnostic[]): void {
    this.report(diagnostics);
    if (hasErrors(diagnostics)) throw new Stopped();
  }

  /** The value of a step that succeeded. One that failed ends the job. */
  take<T>(outcome: Outcome<T>): T {
    this.report(outcome.diagnostics);
    if (!outcome.ok) throw new Stopped();
    return outcome.value;
  }

  fail(summary: string, detail: string): never {
    this.report([error(summary, detail)]);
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

export interface JobResult<T> {
  /** Absent if the job was stopped. It may be present beside errors, as a failed apply's state is. */
  readonly finished?: { readonly value: T };
  readonly diagnostics: readonly Diagnostic[];
}

export async function runJob<T>(work: (job: Job) => Promise<T>): Promise<JobResult<T>> {
  const job = new Job();
  let finished: { value: T } | undefined;
  try {
    finished = { value: await work(job) };
  } catch (thrown) {
    if (isSystemError(thrown)) job.report([error("Cannot use a file or folder", thrown.message)]);
    else if (!(thrown instanceof Stopped)) throw thrown;
  } finally {
    await job.end();
  }
  return { finished, diagnostics: job.diagnostics };
}

export async function outcomeOf<T>(work: (job: Job) => Promise<T>): Promise<Outcome<T>> {
  const { finished, diagnostics } = await runJob(work);
  return finished && !hasErrors(diagnostics) ? ok(finished.value, diagnostics) : failed(diagnostics);
}

/** A refusal by the operating system, whose message names the call and the path. It is no bug of ours. */
export function isSystemError(thrown: unknown): thrown is NodeJS.ErrnoException {
  return thrown instanceof Error && "syscall" in thrown;
}
