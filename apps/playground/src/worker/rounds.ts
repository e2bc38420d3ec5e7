import type { Config, LoadedConfig } from "@planwalk/configs";
import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import { apply, converge, dependencyGraph, type EngineHost, type PlanResult, plan } from "@planwalk/engine";
import { type Plan, summarizePlan } from "@planwalk/plans";
import type { Files, Reply } from "../messages.ts";
import { host } from "./host.ts";
import { load } from "./load.ts";
import { describePlan } from "./report/plan.ts";
import { describeProblems } from "./report/problems.ts";
import { type Progress, storeWorld } from "./world.ts";

export interface Audience {
  send(reply: Reply): void;
  /** Awaited between a plan and its apply, from the second round on. */
  pause(): Promise<void>;
}

/** Plans and applies one configuration, and tells the audience of each step. */
export class Rounds {
  readonly #loaded: LoadedConfig;
  readonly #audience: Audience | undefined;
  progress: Progress;

  constructor(files: Files, progress: Progress, audience?: Audience) {
    this.#loaded = load(files);
    this.#audience = audience;
    this.progress = progress;
  }

  get #options(): { config: Config; host: EngineHost } {
    return { config: this.#loaded.config, host };
  }

  async plan(): Promise<PlanResult> {
    const early = this.#loaded.diagnostics;
    const planned = hasErrors(early) ? undefined : await plan({ ...this.#options, ...this.progress });
    const diagnostics = [...early, ...(planned?.diagnostics ?? [])];
    const whole = hasErrors(diagnostics) ? undefined : planned?.plan;
    const graph = whole && (await dependencyGraph(this.#options));
    const report = {
      problems: describeProblems(diagnostics),
      plan: whole && describePlan(whole, graph?.ok ? graph.value : { nodes: [], edges: [] }),
    };
    this.#audience?.send({ kind: "planned", world: storeWorld(this.progress), report });
    return { plan: whole, diagnostics };
  }

  async apply(approved: Plan): Promise<readonly Diagnostic[]> {
    const { state, diagnostics } = await apply({ ...this.#options, plan: approved });
    const planned = new Set(approved.changes.map(({ address }) => address.text));
    const stillOwed = this.progress.replace.filter(({ text }) => !planned.has(text));
    this.progress = { state, replace: [...stillOwed, ...approved.owedReplacements] };
    const round = { summary: summarizePlan(approved), failed: hasErrors(diagnostics) };
    this.#audience?.send({ kind: "applied", world: storeWorld(this.progress), round });
    return diagnostics;
  }

  async applyOne(): Promise<readonly Diagnostic[]> {
    const { plan } = await this.plan();
    return plan ? this.apply(plan) : [];
  }

  async applyAll(): Promise<readonly Diagnostic[]> {
    let latest: readonly Diagnostic[] = [];
    const { diagnostics } = await converge({
      plan: () => this.plan(),
      apply: async (approved, round) => {
        if (round > 1) await this.#audience?.pause();
        latest = await this.apply(approved);
        return { diagnostics: latest };
      },
    });
    return [...latest, ...diagnostics];
  }
}
