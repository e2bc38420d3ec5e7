import type { Config, LoadedConfig } from "@planwalk/configs";
import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import {
  type ApplyResult,
  apply,
  converge,
  dependencyGraph,
  type EngineHost,
  type PlanOptions,
  type PlanResult,
  plan,
} from "@planwalk/engine";
import { explainPlan } from "@planwalk/explain";
import { type Plan, summarizePlan } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import type { Files, Reply } from "../messages.ts";
import { host } from "./host.ts";
import { load } from "./load.ts";
import { describePlan } from "./report/plan.ts";
import { describeProblems } from "./report/problems.ts";
import { storeWorld } from "./world.ts";

export interface Audience {
  send(reply: Reply): void;
  /** Awaited between a plan and its apply, from the second round on. */
  pause(): Promise<void>;
}

/** Plans and applies one configuration, and tells the audience of each step. */
export class Rounds {
  readonly #loaded: LoadedConfig;
  readonly #audience: Audience | undefined;
  state: State;

  constructor(files: Files, state: State, audience?: Audience) {
    this.#loaded = load(files);
    this.#audience = audience;
    this.state = state;
  }

  get #options(): { config: Config; host: EngineHost } {
    return { config: this.#loaded.config, host };
  }

  async plan(run?: PlanOptions["run"]): Promise<PlanResult> {
    const early = this.#loaded.diagnostics;
    const planned = hasErrors(early) ? undefined : await plan({ ...this.#options, state: this.state, run });
    const diagnostics = [...early, ...(planned?.diagnostics ?? [])];
    const whole = hasErrors(diagnostics) ? undefined : planned?.plan;
    const graph = whole && (await dependencyGraph(this.#options));
    const report = {
      problems: describeProblems(diagnostics),
      plan:
        whole &&
        (await describePlan(whole, explainPlan(this.#loaded.config, whole, host), graph?.ok ? graph.value.edges : [])),
    };
    this.#audience?.send({ kind: "planned", world: await storeWorld(this.state), report });
    return { plan: whole, diagnostics };
  }

  async apply(approved: Plan): Promise<ApplyResult> {
    const applied = await apply({ ...this.#options, plan: approved });
    this.state = applied.state;
    const round = { summary: summarizePlan(approved), failed: hasErrors(applied.diagnostics) };
    this.#audience?.send({ kind: "applied", world: await storeWorld(this.state), round });
    return applied;
  }

  async applyOne(): Promise<readonly Diagnostic[]> {
    const { plan } = await this.plan();
    return plan ? (await this.apply(plan)).diagnostics : [];
  }

  async applyAll(): Promise<readonly Diagnostic[]> {
    let latest: readonly Diagnostic[] = [];
    const { diagnostics } = await converge({
      planRound: (run) => this.plan(run),
      applyRound: async (approved, round) => {
        if (round > 1) await this.#audience?.pause();
        const applied = await this.apply(approved);
        latest = applied.diagnostics;
        return applied;
      },
    });
    return [...latest, ...diagnostics];
  }
}
