import type { StateFormat, StateSession, StateStore } from "@planwalk/backends";
import type { Run } from "@planwalk/deferring";
import type { Diagnostic } from "@planwalk/diagnostics";
import type { InputValues } from "@planwalk/engine/internal";
import type { Plan } from "@planwalk/plans";
import type { Operation } from "../operation.ts";
import type { OperationOptions, PlanOptions } from "../options.ts";
import type { Applied, StateKeeper } from "../state/keeper.ts";
import type { Versions } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";
import type { MadePlan, PlanBasis } from "./made-plan.ts";

/** The types in which the kinds of project differ. */
export interface Parts {
  readonly config: unknown;
  readonly state: unknown;
  readonly plan: unknown;
  readonly event: unknown;
  /** A plan and a state as a caller gets them. */
  readonly madePlan: MadePlan<this["config"], this["plan"]>;
  readonly shownState: unknown;
}

/** What the files and the caller say, before a state is opened. */
export interface Inputs<Config> {
  readonly config: Config;
  /** The named workspace, or the deployment. */
  readonly workspace: string;
  readonly variables: InputValues;
}

export interface PlanRequest<State>
  extends Pick<PlanOptions, "mode" | "refresh" | "onRefresh" | "targets" | "excludes" | "invoke" | "allowDeferral"> {
  readonly state: State;
  readonly variables: InputValues;
  readonly replace: readonly string[];
  readonly run: Run;
}

export interface Planned<Plan> {
  /** Absent if planning never began. */
  readonly plan: Plan | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

export interface ApplyRequest<State, Plan> {
  readonly plan: Plan;
  readonly state: State;
  /** The ephemeral ones, which a plan does not hold. */
  readonly variables: InputValues;
  readonly keeper: StateKeeper<State>;
}

/** The walks of one configuration, with its providers at hand. Those end with the operation. */
export interface Walks<State, Plan> {
  /** Of the installed providers in use, by source. */
  readonly providerVersions: Versions;
  plan(request: PlanRequest<State>): Promise<Planned<Plan>>;
  apply(request: ApplyRequest<State, Plan>): Promise<Applied<State> & { readonly run: Run }>;
}

type Basis<P extends Parts> = PlanBasis<P["config"], P["plan"]>;

/** All that opening, planning, saving, applying and converging must know of a root module, or of a stack. */
export interface ProjectKind<P extends Parts> {
  /** What messages call it. */
  readonly noun: string;
  readonly workdir: Workdir;
  readonly format: StateFormat<P["state"]>;
  readonly MadePlan: new (basis: Basis<P> | undefined, diagnostics: readonly Diagnostic[]) => P["madePlan"];

  read(op: Operation, options: PlanOptions<P["event"]>): Promise<Inputs<P["config"]>>;
  /** For a plan that was made earlier. It fails if the plan is not for this project. */
  reread(op: Operation, basis: Basis<P>, options: OperationOptions<P["event"]>): Promise<Inputs<P["config"]>>;

  storeOf(op: Operation, inputs: Inputs<P["config"]>): StateStore;
  stateIn(session: StateSession<P["state"]>): P["state"];
  /** Fails if planning from this state would overlook another. */
  checkState?(op: Operation, inputs: Inputs<P["config"]>, session: StateSession<P["state"]>): Promise<void>;
  showState(state: P["state"], plan: P["plan"]): P["shownState"];

  /** `from` tells which providers are needed beside those of the configuration. */
  walksOf(
    op: Operation,
    inputs: Inputs<P["config"]>,
    from: { readonly state: P["state"]; readonly plan?: P["plan"] },
    options: OperationOptions<P["event"]>,
  ): Promise<Walks<P["state"], P["plan"]>>;
  /** All of its changes as one plan. */
  wholeOf(plan: P["plan"]): Plan;

  /** The part of a plan that holds the variables, and the verdicts on the whole. */
  rootOf(plan: P["plan"]): Plan;
  encode(basis: Basis<P>): Uint8Array;
  /** The configuration is the plan's own, whatever the folder holds by now. */
  decode(op: Operation, bytes: Uint8Array, path: string): Basis<P>;
}
