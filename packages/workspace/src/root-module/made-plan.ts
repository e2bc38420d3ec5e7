import type { Config } from "@planwalk/configs";
import type { Diagnostic } from "@planwalk/diagnostics";
import { type PlainObject, plainObjectOf } from "@planwalk/eval/internal";
import type { Explainer, Setting } from "@planwalk/explain";
import { type Change, type Plan, reportedChanges } from "@planwalk/plans/internal";
import { markedValue } from "@planwalk/states/internal";
import { addressOf, isWithin } from "../edge/addresses.ts";
import { type DeferredChange, type PlannedChange, plannedChange } from "../edge/changes.ts";
import { MadePlan, type PlanBasis } from "../project/made-plan.ts";

/** One round of a root module. */
export class WorkspacePlan extends MadePlan<Config, Plan> {
  readonly #plan: Plan | undefined;
  #changes: Map<string, Change> | undefined;

  constructor(basis: PlanBasis<Config, Plan> | undefined, diagnostics: readonly Diagnostic[]) {
    super(basis, basis?.plan.errored === false, diagnostics);
    this.#plan = basis?.plan;
  }

  protected async explain(config: Config, plan: Plan, setting: Setting): Promise<Explainer> {
    return (await import("@planwalk/explain")).explainPlan(config, plan, setting);
  }

  /** The named workspace whose state it is for. Absent if planning never began. */
  get workspace(): string | undefined {
    return MadePlan.basisOf(this)?.workspace;
  }

  /** The change that is planned for the current object at an address. A deferred one is not planned. */
  change(address: string): PlannedChange | undefined {
    const current = () => this.#plan?.changes.filter((change) => change.deposedKey === undefined) ?? [];
    this.#changes ??= new Map(current().map((change) => [change.address.text, change]));
    const change = this.#changes.get(addressOf(address).text);
    return change && plannedChange(change);
  }

  /** In address order, no-ops included: all of them, or those of one module or resource. */
  changes(within?: string): PlannedChange[] {
    return (this.#plan ? reportedChanges(this.#plan) : []).filter(isWithin(within)).map(plannedChange);
  }

  /** What must wait for a later round. An address with `[*]` stands for instances that are not known yet. */
  deferred(within?: string): DeferredChange[] {
    const isWanted = isWithin(within);
    return (this.#plan?.deferred ?? [])
      .filter(({ change }) => isWanted(change))
      .map(({ change, causes, atStake = [] }) => ({
        ...plannedChange(change),
        waitsFor: causes.flatMap(({ unknowns }) => unknowns),
        atStake: atStake.map(({ text }) => text),
      }));
  }

  /** What the root module's outputs will be. */
  get outputs(): PlainObject {
    const kept = this.#plan?.outputs.filter(({ action }) => action !== "delete") ?? [];
    return plainObjectOf(kept.map(({ name, after, sensitive }) => [name, markedValue({ value: after, sensitive })]));
  }
}
