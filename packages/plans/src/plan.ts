import { type InstanceAddress, type ProviderAddress, parentModule, type Target } from "@planwalk/addrs/internal";
import type { DeferredChange, DeferredModule, Run } from "@planwalk/deferring";
import type { CheckResult, SchemaLookup, State } from "@planwalk/states";
import type { Path, Value } from "@planwalk/values";
import { type Change, destroys, isReplace, type OutputChange } from "./change.ts";
import type { Invocation } from "./invocation.ts";

/** What one round will do, with all that it was worked out from. */
export interface Plan {
  readonly mode: "normal" | "destroy" | "refresh-only";
  readonly timestamp: Date;
  /** False if something is deferred or the plan was limited to targets. */
  readonly complete: boolean;
  readonly errored: boolean;
  readonly applyable: boolean;
  /** In address order, no-ops included. */
  readonly changes: readonly Change[];
  readonly deferred: readonly DeferredChange<Change>[];
  readonly deferredModules: readonly DeferredModule[];
  /** From `previousRunState` to `priorState`. */
  readonly drift: readonly Change[];
  /** How many objects a minimal refresh did not read, so that `drift` says nothing of them. */
  readonly unread?: number | undefined;
  readonly outputs: readonly OutputChange[];
  /** The ephemeral instances, in the dialect that lists them. */
  readonly openings?: readonly Opening[] | undefined;
  /** In the order of each trigger's blocks and lists. */
  readonly invocations?: readonly Invocation[] | undefined;
  /** The address that `-invoke` named. The plan then has only that action and what it needs. */
  readonly invoked?: string | undefined;
  readonly checks: readonly CheckResult[];
  /** What the changing objects read. Only drift in these can explain the plan. */
  readonly relevantAttributes: readonly { readonly resource: string; readonly path: Path }[];
  /** The root variables, without the ephemeral ones. */
  readonly variables: ReadonlyMap<string, Value>;
  /** Ephemeral variables that were set, and so must be set again to apply. */
  readonly applyTimeVariables: readonly string[];
  /** What it was limited to, or what was excluded from it. */
  readonly targets: readonly PlanTarget[];
  readonly replace: readonly InstanceAddress[];
  /** Deferred instances whose `replace_triggered_by` fires in this round. Each is tainted when its trigger is applied. */
  readonly owedReplacements: readonly InstanceAddress[];
  /** The run that this is a round of. By default a new one. */
  readonly run?: Run | undefined;
  /** The provider configurations that come from the stored state, since they only delete and what they read goes too. */
  readonly retiredProviders?: readonly string[] | undefined;
  /** Of the files that functions read, by path. Apply refuses one that has changed. */
  readonly fileDigests: ReadonlyMap<string, string>;
  readonly previousRunState: State;
  /** Refreshed: the state that apply starts from. */
  readonly priorState: State;
  readonly schemas: SchemaLookup;
}

/** An ephemeral instance that a round opens. It has no place for a value. */
export interface Opening {
  readonly address: InstanceAddress;
  readonly provider: ProviderAddress;
}

/** How many objects a plan touches, by action. */
export interface PlanSummary {
  readonly add: number;
  readonly change: number;
  readonly remove: number;
  readonly import: number;
  readonly forget: number;
  /** Deferred changes, and deferred modules for which no change stands. */
  readonly deferred: number;
}

/** A replacement counts twice, as in Terraform; a data source does not count. */
export function summarizePlan(plan: Plan): PlanSummary {
  const summary = { add: 0, change: 0, remove: 0, import: 0, forget: 0, deferred: countDeferred(plan) };
  for (const { address, action, importing } of plan.changes) {
    if (address.resource.mode !== "managed") continue;
    if (importing) summary.import++;
    if (action === "create" || isReplace(action)) summary.add++;
    if (action === "update") summary.change++;
    if (destroys(action)) summary.remove++;
    if (action.endsWith("forget")) summary.forget++;
  }
  return summary;
}

function countDeferred(plan: Plan): number {
  return plan.deferred.length + emptyDeferredModules(plan).length;
}

/** The deferred modules that hold no deferred change, and would otherwise go unmentioned. */
export function emptyDeferredModules(plan: Plan): readonly DeferredModule[] {
  if (plan.deferredModules.length === 0) return [];
  const occupied = new Set<string>();
  for (const { change } of plan.deferred) {
    let module = change.address.module;
    for (; module.steps.length > 0 && !occupied.has(module.text); module = parentModule(module)) {
      occupied.add(module.text);
    }
  }
  return plan.deferredModules.filter(({ address }) => !occupied.has(address.text));
}

/** The existing objects that a later round may destroy or replace. */
export function objectsAtStake({ deferred }: Pick<Plan, "deferred">): InstanceAddress[] {
  return [...new Map(deferred.flatMap(({ atStake = [] }) => atStake).map((one) => [one.text, one])).values()];
}

/** Whether a later round is needed. A deferred ephemeral resource shows only in that an untargeted plan is not complete. */
export function hasDeferrals({ deferred, deferredModules, complete, targets }: Plan): boolean {
  return deferred.length + deferredModules.length > 0 || (!complete && targets.length === 0);
}

/** Keeping or dropping the result of a data source is bookkeeping, so of those only a read still to come is reported. */
export function reportedChanges(plan: Plan): Change[] {
  return plan.changes.filter(({ address, action }) => address.resource.mode === "managed" || action === "read");
}

/** A mere move is among the changes already, except in a refresh-only plan, which has none. */
export function reportedDrift(plan: Plan): readonly Change[] {
  return plan.mode === "refresh-only" ? plan.drift : plan.drift.filter(({ action }) => action !== "no-op");
}

/** An address from `-target`, or one from `-exclude`. A plan has only one kind. */
export type PlanTarget = Target & { readonly isExcluded?: boolean };

/** The planned changes, and then the deferred ones. */
export function allChanges({ changes, deferred }: Pick<Plan, "changes" | "deferred">): Change[] {
  return [...changes, ...deferred.map(({ change }) => change)];
}

/** The root variables of a plan, in the form in which a walk is given them. */
export function plannedVariables({ variables }: Pick<Plan, "variables">): Map<string, { readonly value: Value }> {
  return new Map(Array.from(variables, ([name, value]) => [name, { value }]));
}
