import type { Files, Job, PlanReport, Problem, Reply, Report, Round, World } from "../messages.ts";

/** All that the page shows beside the editor. */
export interface Session {
  readonly world: World;
  readonly rounds: readonly Round[];
  /** Absent until the world as it is now has been planned. */
  readonly report?: Report;
  /** The last plan without errors, which stays in view while the user types. */
  readonly lastPlan?: PlanReport;
  /** The errors of the last apply. They stay until the next one, whatever is planned meanwhile. */
  readonly failure?: readonly Problem[];
  readonly running?: Job["action"];
}

export function newSession(before?: Files): Session {
  return { world: { kind: "new", files: before }, rounds: [], running: "plan" };
}

export function afterReply(session: Session, reply: Reply): Session {
  switch (reply.kind) {
    case "planned":
      return { ...session, world: reply.world, report: reply.report, lastPlan: reply.report.plan ?? session.lastPlan };
    case "applied":
      return {
        ...session,
        world: reply.world,
        report: undefined,
        failure: undefined,
        rounds: [...session.rounds, reply.round],
      };
    case "done": {
      const { report } = session;
      if (!report || reply.problems.length === 0) return { ...session, running: undefined };
      // An apply repeats the warnings of its plan.
      const planned = new Set(report.problems.items.map((problem) => JSON.stringify(problem)));
      const fresh = reply.problems.filter((problem) => !planned.has(JSON.stringify(problem)));
      const problems = { ...report.problems, items: [...fresh, ...report.problems.items] };
      const failure = session.rounds.at(-1)?.failed
        ? reply.problems.filter(({ severity }) => severity === "error")
        : undefined;
      return { ...session, running: undefined, failure, report: { ...report, problems } };
    }
  }
}

export function afterFailure(session: Session, detail: string): Session {
  const problems = { items: [{ severity: "error", summary: "The run was stopped", detail } as const], omitted: 0 };
  return { ...session, running: undefined, report: { problems } };
}

export function canApply({ report, running }: Session): boolean {
  return running === undefined && report?.plan?.applyable === true;
}
