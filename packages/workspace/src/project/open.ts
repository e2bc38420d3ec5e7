import type { StateSession } from "@planwalk/backends";
import { plannedVariables } from "@planwalk/plans/internal";
import type { Operation } from "../operation.ts";
import type { OperationOptions, PlanOptions } from "../options.ts";
import { warnOfClearText } from "../state/encryption.ts";
import { openStoreAs } from "../state/open.ts";
import { knowing } from "../workdir/workdir.ts";
import type { Inputs, Parts, ProjectKind, Walks } from "./kind.ts";
import type { PlanBasis } from "./made-plan.ts";
import { addressesOf, checkFreshness, checkProviders, checkStateAddress } from "./plan-checks.ts";

/** A project with its configuration, variables, state and providers at hand, until the operation ends. */
export interface Project<P extends Parts> extends Inputs<P["config"]> {
  readonly kind: ProjectKind<P>;
  readonly session: StateSession<P["state"]>;
  readonly stateAddresses: readonly string[] | undefined;
  readonly walks: Walks<P["state"], P["plan"]>;
}

/** As the folder has it now. */
export async function openProject<P extends Parts>(
  op: Operation,
  kind: ProjectKind<P>,
  options: PlanOptions<P["event"]>,
  lockFor: "plan" | "apply",
): Promise<Project<P>> {
  const inputs = await kind.read(op, options);
  const store = kind.storeOf(op, inputs);
  const session = await openStoreAs(op, knowing(kind.workdir, inputs.variables), store, kind.format, {
    lockFor,
    signal: options.signal,
  });
  warnOfClearText(op, kind.workdir);
  await kind.checkState?.(op, inputs, session);
  const walks = await kind.walksOf(op, inputs, { state: kind.stateIn(session) }, options);
  return { ...inputs, kind, session, stateAddresses: addressesOf(kind.workdir.dir, store), walks };
}

/** As a plan has it. The plan is refused unless the state and the providers are still those that it was made from. */
export async function reopenProject<P extends Parts>(
  op: Operation,
  kind: ProjectKind<P>,
  basis: PlanBasis<P["config"], P["plan"]>,
  options: OperationOptions<P["event"]>,
): Promise<Project<P>> {
  const inputs = await kind.reread(op, basis, options);
  const variables = new Map([...inputs.variables, ...plannedVariables(kind.rootOf(basis.plan))]);
  const store = kind.storeOf(op, { ...inputs, variables });
  const stateAddresses = addressesOf(kind.workdir.dir, store);
  checkStateAddress(op, basis.stateAddresses, stateAddresses);
  const request = { lockFor: "apply", signal: options.signal };
  const session = await openStoreAs(op, knowing(kind.workdir, variables), store, kind.format, request);
  checkFreshness(op, basis, session.file);
  const walks = await kind.walksOf(op, inputs, { state: kind.stateIn(session), plan: basis.plan }, options);
  checkProviders(op, basis.providerVersions, walks.providerVersions);
  return { ...inputs, kind, session, stateAddresses, walks };
}
