import { NEW_RUN, OpenValues, type Run } from "@planwalk/deferring/internal";
import { type Operation, runOperation } from "../operation.ts";
import type { PlanOptions } from "../options.ts";
import type { Parts, Planned, ProjectKind } from "./kind.ts";
import { MadePlan, type PlanBasis } from "./made-plan.ts";
import { openProject, type Project } from "./open.ts";

export interface Preview {
  /**
   * Plans the first round as `converge` would, which can keep an ephemeral value for its later rounds. If the plan counts
   * on that, it cannot be applied.
   */
  readonly preview?: boolean;
}

export async function planProject<P extends Parts>(
  kind: ProjectKind<P>,
  options: PlanOptions<P["event"]> & Preview,
): Promise<P["madePlan"]> {
  const { finished, diagnostics } = await runOperation(async (op) => {
    const open = options.preview ? new OpenValues() : undefined;
    await open?.close();
    return planRound(op, await openProject(op, kind, options, "plan"), options, { ...NEW_RUN, open });
  });
  return new kind.MadePlan(finished?.value.basis, diagnostics);
}

/** Plans one round from the state as it is stored now. */
export async function planRound<P extends Parts>(
  op: Operation,
  { kind, config, workspace, variables, session, stateAddresses, walks }: Project<P>,
  { mode, refresh, onRefresh, targets, excludes, invoke, allowDeferral, replace = [] }: PlanOptions<P["event"]>,
  run: Run,
): Promise<Planned<P["plan"]> & { readonly basis: PlanBasis<P["config"], P["plan"]> | undefined }> {
  const shape = { mode, refresh, onRefresh, targets, excludes, invoke, allowDeferral, replace };
  const { plan, diagnostics } = await walks.plan({ ...shape, state: kind.stateIn(session), variables, run });
  op.report(diagnostics);
  const { lineage, serial = 0 } = session.file ?? {};
  const origin = { lineage, serial, workspace, stateAddresses, providerVersions: walks.providerVersions };
  return { plan, diagnostics, basis: plan && { plan, config, variables, workdir: kind.workdir, ...origin } };
}

export function basisOf<P extends Parts>(
  op: Operation,
  kind: ProjectKind<P>,
  plan: P["madePlan"],
): PlanBasis<P["config"], P["plan"]> {
  if (!(plan instanceof kind.MadePlan)) throw new TypeError(`Expected a plan that a ${kind.noun} has made or loaded.`);
  return MadePlan.basisOf(plan) ?? op.fail("There is no plan", "Planning failed before it produced one.");
}
