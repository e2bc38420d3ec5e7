import { type Diagnostic, error, failed, hasErrors, type Outcome } from "@planwalk/diagnostics";
import type { InputValues } from "@planwalk/engine/internal";
import type { Explainer, Setting, Why } from "@planwalk/explain";
import type { SavedPlan } from "@planwalk/plans";
import { veiled } from "../edge/veil.ts";
import { functionHostOf } from "../workdir/host.ts";
import type { Workdir } from "../workdir/workdir.ts";

/** A plan with all that it was made from. */
export interface PlanBasis<Config, Plan> extends Omit<SavedPlan, "plan" | "modules"> {
  readonly plan: Plan;
  readonly config: Config;
  /** Where the files are that its functions read. */
  readonly workdir: Workdir;
  /** Absent for a plan that was read from a file. */
  readonly variables?: InputValues;
}

/** One round's plan as a caller holds it. */
export abstract class MadePlan<Config, Plan> {
  /** False if there is an error among the diagnostics. Such a plan cannot be applied. */
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  // Private, so that logging a plan does not show the ephemeral variables.
  readonly #basis: PlanBasis<Config, Plan> | undefined;
  #explainer: Promise<Explainer> | undefined;
  #details: Plan | undefined;

  constructor(basis: PlanBasis<Config, Plan> | undefined, isWhole: boolean, diagnostics: readonly Diagnostic[]) {
    this.ok = isWhole && !hasErrors(diagnostics);
    this.diagnostics = diagnostics;
    this.#basis = basis;
  }

  static basisOf<Config, Plan>(plan: MadePlan<Config, Plan>): PlanBasis<Config, Plan> | undefined {
    return plan.#basis;
  }

  /** The chain from the change of an instance, or of one of its attributes, to its root causes. It holds no value. */
  async why(address: string): Promise<Outcome<Why>> {
    if (typeof address !== "string") throw new TypeError("why: address must be a string.");
    return (
      (await MadePlan.explainerOf(this))?.why(address) ??
      failed([error("There is no plan", "Planning failed before it produced one.")])
    );
  }

  /** The same for many instances, with each shared cause listed once. Absent if planning never began. */
  async whyEach(addresses: readonly string[]): Promise<Awaited<ReturnType<Explainer["whyEach"]>> | undefined> {
    return (await MadePlan.explainerOf(this))?.whyEach(addresses);
  }

  /** For `renderPlan`: where its unknown values come from, and which targets match nothing. */
  async notes(): Promise<Awaited<ReturnType<Explainer["notes"]>> | undefined> {
    return this.ok ? (await MadePlan.explainerOf(this))?.notes() : undefined;
  }

  static explainerOf<Config, Plan>(plan: MadePlan<Config, Plan>): Promise<Explainer> | undefined {
    if (!plan.#basis) return undefined;
    const { config, plan: details, workdir, workspace } = plan.#basis;
    const setting = {
      functionHost: functionHostOf(workdir),
      limits: workdir.limits.values,
      cwd: workdir.options.startDir,
      workspace,
    };
    plan.#explainer ??= plan.explain(config, details, setting);
    return plan.#explainer;
  }

  protected abstract explain(config: Config, plan: Plan, setting: Setting): Promise<Explainer>;

  /** As `@planwalk/plans` or `@planwalk/stack-runtime` holds it. Absent if planning never began. */
  get details(): Plan | undefined {
    this.#details ??= veiled(this.#basis?.plan);
    return this.#details;
  }
}
