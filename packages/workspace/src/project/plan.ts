import { type Operation, runOperation } from "../operation.ts";
import type { PlanOptions } from "../options.ts";
import type { Parts, Planned, ProjectKind } from "./kind.ts";
import { MadePlan, type PlanBasis } from "./made-plan.ts";
import { openProject, type Project } from "./open.ts";

export async function planProject<P extends Parts>(
  kind: ProjectKind<P>,
  options: PlanOptions<P["event"]>,
): Promise<P["madePlan"]> {
  const { finished, diagnostics } = await runOperation(async (op) =>
    planRound(op, await openProject(op, kind, options, "plan"), options),
  );
  return new kind.MadePlan(finished?.value.basis, diagnostics);
}

/** Plans one round from the state as it is stored now. */
export async function planRound<P extends Parts>(
  op: Operation,
  { kind, config, workspace, variables, session, stateAddresses, walks }: Project<P>,
  { mode, refresh, targets, allowDeferral, replace = [] }: PlanOptions<P["event"]>,
): Promise<Planned<P["plan"]> & { readonly basis: PlanBasis<P["config"], P["plan"]> | undefined }> {
  const state = kind.stateIn(session);
  const { plan, diagnostics } = await walks.plan({ state, variables, mode, refresh, targets, allowDeferral, replace });
  op.report(diagnostics);
  const { lineage, serial = 0 } = session.file ?? {};
  const origin = { lineage, serial, workspace, stateAddresses, providerVersions: walks.providerVersions };
  return { plan, diagnostics, basis: plan && { plan, config, variables, ...origin } };
}

export function basisOf<P extends Parts>(
  op: Operation,
  kind: ProjectKind<P>,
  plan: P["madePlan"],
): PlanBasis<P["config"], P["plan"]> {
  if (!(plan instanceof kind.MadePlan)) throw new TypeError(`Expected a plan that a ${kind.noun} has made or loaded.`);
  return MadePlan.basisOf(plan) ?? op.fail("There is no plan", "Planning failed before it produced one.");
}
