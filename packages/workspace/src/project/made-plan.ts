import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import type { SavedPlan } from "@planwalk/plans";
import { veiled } from "../edge/veil.ts";
import type { Variables } from "../variables/values.ts";

/** A plan with all that it was made from. */
export interface PlanBasis<Config, Plan> extends Omit<SavedPlan, "plan" | "modules"> {
  readonly plan: Plan;
  readonly config: Config;
  /** Absent for a plan that was read from a file. */
  readonly variables?: Variables;
}

/** One round's plan as a caller holds it. */
export class MadePlan<Config, Plan> {
  /** False if there is an error among the diagnostics. Such a plan cannot be applied. */
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  // Private, so that logging a plan does not show the ephemeral variables.
  readonly #basis: PlanBasis<Config, Plan> | undefined;
  #details: Plan | undefined;

  constructor(basis: PlanBasis<Config, Plan> | undefined, isWhole: boolean, diagnostics: readonly Diagnostic[]) {
    this.ok = isWhole && !hasErrors(diagnostics);
    this.diagnostics = diagnostics;
    this.#basis = basis;
  }

  static basisOf<Config, Plan>(plan: MadePlan<Config, Plan>): PlanBasis<Config, Plan> | undefined {
    return plan.#basis;
  }

  /** As `@planwalk/plans` or `@planwalk/stack-runtime` holds it. Absent if planning never began. */
  get details(): Plan | undefined {
    this.#details ??= veiled(this.#basis?.plan);
    return this.#details;
  }
}
