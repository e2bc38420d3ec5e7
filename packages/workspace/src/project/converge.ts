import { hasErrors } from "@planwalk/diagnostics";
import { runOperation } from "../operation.ts";
import type { PlanOptions } from "../options.ts";
import type { ProjectResult } from "./apply.ts";
import type { Parts, ProjectKind } from "./kind.ts";
import { openProject } from "./open.ts";
import { failureStatus, goRounds, type RoundOptions } from "./rounds.ts";

export interface RunResult<State> extends Omit<ProjectResult<State>, "status"> {
  readonly status: ProjectResult<State>["status"] | "declined";
  readonly rounds: number;
}

/** Plans and applies until nothing is deferred, under one lock. */
export async function convergeProject<P extends Parts>(
  kind: ProjectKind<P>,
  options: PlanOptions<P["event"]> & RoundOptions<P["madePlan"]>,
): Promise<RunResult<P["shownState"]>> {
  const { signal } = options;
  let state: P["shownState"] | undefined;
  const { finished, diagnostics } = await runOperation(async (op) =>
    goRounds(op, await openProject(op, kind, options, "apply"), options, (stored) => {
      state = stored;
    }),
  );

  // The verdict stands, unless the operation failed around it or was interrupted while it asked for approval.
  const { status = "failed", rounds = 0 } = finished?.value ?? {};
  const hasFailed = status === "failed" || (status === "complete" && hasErrors(diagnostics));
  const isCancelled = status === "declined" && signal?.aborted;
  return { status: hasFailed || isCancelled ? failureStatus(signal) : status, rounds, state, diagnostics };
}
