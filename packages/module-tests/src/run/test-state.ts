import { NEW_RUN } from "@planwalk/deferring/internal";
import type { Diagnostic } from "@planwalk/diagnostics/internal";
import {
  type ApplyResult,
  apply,
  converge,
  type EngineOptions,
  type InputValues,
  plan,
} from "@planwalk/engine/internal";
import type { Change, Plan } from "@planwalk/plans/internal";
import { State } from "@planwalk/states/internal";
import type { RunBlock } from "../files/model.ts";
import { holdsRealObject } from "../providers/provenance.ts";
import type { RunSubstitutes } from "../providers/substitutes.ts";
import type { CleanUpNote, RunSuiteOptions, StateKeeping } from "./options.ts";

/** A run that is ready to be planned. */
export interface PreparedRun {
  readonly run: RunBlock;
  readonly options: EngineOptions & { readonly variables: InputValues; readonly substitutes: RunSubstitutes };
}

export interface Rounds {
  readonly ofPlans: readonly Diagnostic[];
  readonly ofApplies: readonly Diagnostic[];
  /** Of the last round that was applied. */
  readonly plan: Plan | undefined;
}

/** One state of a test file, which the runs with its key hand on. */
export class TestState {
  current = new State();
  /** In their order. */
  readonly appliedBy: PreparedRun[] = [];
  readonly #keep: RunSuiteOptions["keepState"];
  readonly #note: () => Omit<CleanUpNote, "runs">;
  #keeping: StateKeeping | undefined;

  constructor(keep: RunSuiteOptions["keepState"], note: () => Omit<CleanUpNote, "runs">, kept?: StateKeeping) {
    this.#keep = keep;
    this.#note = note;
    this.#keeping = kept;
  }

  get holdsRealObjects(): boolean {
    return [...this.current.instances()].some(holdsRealObject);
  }

  /** Plans and applies until nothing is deferred. `onPlan` hears of each plan, a failed one too. */
  async converge(
    options: PreparedRun["options"],
    planning: RunBlock["planning"],
    onPlan?: (plan: Plan) => void,
  ): Promise<Rounds> {
    const ofPlans: Diagnostic[] = [];
    const ofApplies: Diagnostic[] = [];
    let last: Plan | undefined;
    const result = await converge({
      planRound: async (run) => {
        const planned = await plan({ ...options, ...planning, state: this.current, run });
        ofPlans.push(...planned.diagnostics);
        if (planned.plan) onPlan?.(planned.plan);
        return planned;
      },
      applyRound: async (made) => {
        const applied = await this.#apply(options, made);
        ofApplies.push(...applied.diagnostics);
        this.current = applied.state;
        last = made;
        return applied;
      },
    });
    return { ofPlans, ofApplies: [...ofApplies, ...result.diagnostics], plan: last };
  }

  async close(): Promise<readonly Diagnostic[]> {
    return (await this.#keeping?.close(!this.holdsRealObjects)) ?? [];
  }

  async #apply(options: PreparedRun["options"], made: Plan): Promise<ApplyResult> {
    const isReal = ({ address, provider }: Change) =>
      address.resource.mode === "managed" && options.substitutes.isReal(address, provider);
    if (made.changes.some(isReal)) this.#keeping ??= this.#keep?.();
    if (!this.#keeping) return apply({ ...options, plan: made });
    const note = { ...this.#note(), runs: this.appliedBy.map(({ run }) => run.name) };
    const kept = await this.#keeping.apply(note, (recorder) => apply({ ...options, plan: made, recorder }));
    return kept.ok
      ? kept.value
      : { state: this.current, run: made.run ?? NEW_RUN, deferred: [], diagnostics: kept.diagnostics };
  }
}
