import { type InstanceAddress, parseTarget } from "@planwalk/addrs";
import type { Config } from "@planwalk/configs";
import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import { plan } from "@planwalk/engine";
import { type PlainObject, plainObjectOf } from "@planwalk/eval";
import { type Change, type Plan, reportedChanges, type SavedPlan } from "@planwalk/plans";
import { withMarks } from "@planwalk/values";
import { addressOf, isWithin } from "../edge/addresses.ts";
import { type DeferredChange, type PlannedChange, plannedChange } from "../edge/changes.ts";
import { veiled } from "../edge/veil.ts";
import type { Job } from "../job.ts";
import type { PlanOptions } from "../options.ts";
import { stateIn } from "../state/open.ts";
import { parseOneInstance } from "../state/select.ts";
import type { InputValue } from "../variables/values.ts";
import { type Run, requireConfiguration } from "./prepare.ts";

export interface WorkspacePlan {
  /** False if there is an error among the diagnostics. Such a plan cannot be applied. */
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  /** The named workspace whose state it is for. Absent if planning never began. */
  readonly workspace: string | undefined;
  /** The change that is planned for the current object at an address. A deferred one is not planned. */
  change(address: string): PlannedChange | undefined;
  /** In address order, no-ops included: all of them, or those of one module or resource. */
  changes(within?: string): PlannedChange[];
  /** What must wait for a later round. An address with `[*]` stands for instances that are not known yet. */
  deferred(within?: string): DeferredChange[];
  /** What the root module's outputs will be. */
  readonly outputs: PlainObject;
  /** The plan as `@planwalk/plans` holds it, unless planning never began. */
  readonly details: Plan | undefined;
}

/** A plan with all that it was made from. */
export interface PlanBasis extends Omit<SavedPlan, "modules"> {
  readonly config: Config;
  /** Absent for a plan that was read from a file. */
  readonly variables?: ReadonlyMap<string, InputValue>;
}

class MadePlan implements WorkspacePlan {
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  // Private, so that logging a plan does not show the ephemeral variables.
  readonly #basis: PlanBasis | undefined;
  #details: Plan | undefined;
  #changes: Map<string, Change> | undefined;

  constructor(basis: PlanBasis | undefined, diagnostics: readonly Diagnostic[]) {
    this.ok = basis !== undefined && !basis.plan.errored && !hasErrors(diagnostics);
    this.diagnostics = diagnostics;
    this.#basis = basis;
  }

  static basisOf(plan: WorkspacePlan): PlanBasis | undefined {
    if (#basis in plan) return plan.#basis;
    throw new TypeError("Expected a plan that a workspace has made or loaded.");
  }

  get workspace(): string | undefined {
    return this.#basis?.workspace;
  }

  get details(): Plan | undefined {
    this.#details ??= veiled(this.#basis?.plan);
    return this.#details;
  }

  change(address: string): PlannedChange | undefined {
    const current = () => this.#basis?.plan.changes.filter((change) => change.deposedKey === undefined) ?? [];
    this.#changes ??= new Map(current().map((change) => [change.address.text, change]));
    const change = this.#changes.get(addressOf(address).text);
    return change && plannedChange(change);
  }

  changes(within?: string): PlannedChange[] {
    return (this.#basis ? reportedChanges(this.#basis.plan) : []).filter(isWithin(within)).map(plannedChange);
  }

  deferred(within?: string): DeferredChange[] {
    const isWanted = isWithin(within);
    return (this.#basis?.plan.deferred ?? [])
      .filter(({ change }) => isWanted(change))
      .map(({ change, causes }) => ({
        ...plannedChange(change),
        waitsFor: causes.flatMap(({ unknowns }) => unknowns),
      }));
  }

  get outputs(): PlainObject {
    const kept = this.#basis?.plan.outputs.filter(({ action }) => action !== "delete") ?? [];
    return plainObjectOf(
      kept.map(({ name, after, sensitive }) => [name, withMarks(after, sensitive ? ["sensitive"] : [])]),
    );
  }
}

export function workspacePlan(basis: PlanBasis | undefined, diagnostics: readonly Diagnostic[]): WorkspacePlan {
  return new MadePlan(basis, diagnostics);
}

export function basisOf(job: Job, plan: WorkspacePlan): PlanBasis {
  return MadePlan.basisOf(plan) ?? job.fail("There is no plan", "Planning failed before it produced one.");
}

export function replacementsIn(job: Job, options: PlanOptions): readonly InstanceAddress[] {
  const addresses = (options.replace ?? []).map((text) => job.take(parseOneInstance(text)));
  const other = addresses.find((address) => address.resource.mode !== "managed");
  if (other) job.fail("Cannot replace", `Only a managed resource can be replaced, and ${other.text} is not one.`);
  return addresses;
}

/** Plans one round from the state as it is stored now. */
export async function planRound(
  job: Job,
  { engine, variables, session, stateAddresses }: Run,
  options: PlanOptions,
  replace: readonly InstanceAddress[],
): Promise<{ basis: PlanBasis | undefined; diagnostics: readonly Diagnostic[] }> {
  const { mode = "normal", refresh, allowDeferral } = options;
  const { config } = engine.options;
  if (mode !== "destroy") requireConfiguration(job, config);
  const targets = (options.targets ?? []).map((text) => job.take(parseTarget(text)));
  const state = stateIn(session);
  const result = await plan({ ...engine.options, state, variables, mode, refresh, allowDeferral, targets, replace });
  job.report(result.diagnostics);

  const { workspace, providerVersions } = engine;
  const origin = {
    lineage: session.file?.lineage,
    serial: session.file?.serial ?? 0,
    workspace,
    providerVersions,
    stateAddresses,
  };
  return { basis: result.plan && { plan: result.plan, config, variables, ...origin }, diagnostics: result.diagnostics };
}
