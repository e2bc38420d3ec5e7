import { parseInstanceInStack } from "@planwalk/addrs/internal";
import { type DeferredChange, NEW_RUN, type Run, remembering } from "@planwalk/deferring/internal";
import { type Diagnostic, error, type FAILED } from "@planwalk/diagnostics/internal";
import type { InputValues } from "@planwalk/engine/internal";
import { type Change, plannedVariables } from "@planwalk/plans/internal";
import { ephemeralOutputsOf } from "../ephemeral-outputs.ts";
import { type StackOperation, type StackOptions, withStackOperation } from "../operation.ts";
import { leftAlone, outputsObject } from "../outputs.ts";
import { type ComponentPlan, isLeaving, type StackPlan } from "../plan/stack-plan.ts";
import { storedProviders } from "../providers/stored.ts";
import { inReverseOrder, type Ordered } from "../reverse-order.ts";
import { statementsIn, withMoves } from "../state/moves.ts";
import { newLineage, type StackState, type StoredComponent, toStored } from "../state/stack-state.ts";
import { startWalk } from "../walk/stack-scope.ts";
import type { ComponentInstance, Phase } from "../walk/walk.ts";
import { Arrivals } from "./arrivals.ts";
import { applyKept, applyLeaving } from "./components.ts";
import { Progress, type StackRecorder } from "./progress.ts";

/** A stack's plan, with the state that it was made from. */
export interface StackApplyOptions extends StackOptions {
  /** It must have been made from the same configuration and state. */
  readonly plan: StackPlan;
  /** Never changed. */
  readonly state: StackState;
  /** The ephemeral ones. The plan has the rest. */
  readonly variables?: InputValues;
  readonly recorder?: StackRecorder;
}

/** The state as the apply left it, also after an error. */
export interface StackApplyResult {
  /** To be stored whatever the diagnostics say: it holds all that was done. */
  readonly state: StackState;
  /** What the next round is planned with, unless it `isComplete`. */
  readonly run: Run;
  /** The changes of the plan that were put off, since a refresh found something else than they were planned from. */
  readonly deferred: readonly DeferredChange<Change>[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Carries out one round. */
export async function applyStack(options: StackApplyOptions): Promise<StackApplyResult> {
  const { root } = options.plan;
  const { state } = options;
  const missing = root.applyTimeVariables.filter((name) => !options.variables?.has(name)).join(", ");
  const refusal =
    (root.errored && "Planning failed.") || (missing && `These ephemeral variables need values again: ${missing}.`);
  const untouched = { state, run: root.run ?? NEW_RUN, deferred: [] };
  if (refusal) return { ...untouched, diagnostics: [error("The plan cannot be applied", refusal)] };
  const moved = withMoves(state, statementsIn(options.config.root), () => newLineage(options.host));
  if (!moved.ok) return { ...untouched, diagnostics: moved.diagnostics };
  const before = moved.value.state;
  const { result, diagnostics } = await withStackOperation(options, async (operation) => {
    const changing = { ...before, components: new Map(before.components), outputs: new Map(before.outputs) };
    return { state: changing, ...(await new Round(operation, { ...options, state: before }, changing).apply()) };
  });
  return { ...untouched, ...result, diagnostics };
}

/** The walk applies the instances that stay, and finds the blocks of those that leave, which go in reverse order. */
class Round {
  readonly #operation: StackOperation;
  readonly #options: StackApplyOptions;
  readonly #variables: InputValues;
  readonly #memory: ReturnType<typeof remembering>;
  readonly #progress: Progress;
  readonly #planned: ReadonlyMap<string, ComponentPlan>;
  readonly #finished = new Arrivals<boolean>();
  readonly #leaving = new Arrivals<ComponentInstance>();
  readonly #dropped: ReadonlySet<string>;
  /** The planned instances that the walk has yet to reach. */
  readonly #unmet: Set<string>;

  constructor(operation: StackOperation, options: StackApplyOptions, state: StackState) {
    const { components } = options.plan;
    this.#operation = operation;
    this.#options = options;
    const { root } = options.plan;
    this.#variables = new Map([...(options.variables ?? []), ...plannedVariables(root)]);
    this.#memory = remembering(root.run ?? NEW_RUN);
    this.#progress = new Progress(
      operation,
      state,
      options.recorder,
      storedProviders(operation, options.state, { purpose: "apply", variables: this.#variables }),
    );
    this.#planned = new Map(components.map((one) => [one.address.text, one]));
    this.#dropped = new Set(options.plan.dropped);
    this.#unmet = new Set(components.flatMap(({ address, heldBy }) => (heldBy === undefined ? address.text : [])));
  }

  async apply(): Promise<Pick<StackApplyResult, "run" | "deferred">> {
    const { plan, state } = this.#options;
    const { mode, timestamp } = plan.root;
    const root = startWalk(this.#operation, this.#phase(), {
      fate: mode === "destroy" ? "destroy" : "keep",
      state,
      timestamp,
      runsImpure: true,
    });
    const visited = root.visit().finally(() => {
      this.#finished.close();
      this.#leaving.close();
    });
    await Promise.all([visited, inReverseOrder(Array.from(state.components.values(), (one) => this.#ordered(one)))]);
    if (!this.#operation.reporter.hasErrors && this.#unmet.size > 0)
      this.#differs(`no longer gives ${[...this.#unmet].join(", ")}`);

    const { outputs } = this.#progress.state;
    for (const { name, action, deferred } of plan.root.outputs) {
      const output = deferred || action === "delete" ? undefined : root.node.outputs.get(name);
      const evaluated = output && (await root.output(output).promise);
      if (evaluated && !evaluated.wait && evaluated.value.isWhollyKnown) outputs.set(name, toStored(evaluated.value));
      else if (action === "delete" && !deferred) outputs.delete(name);
    }
    return { run: this.#nextRun(), deferred: this.#progress.deferred };
  }

  #nextRun(): Run {
    const { root, components } = this.#options.plan;
    const { run = NEW_RUN } = root;
    const { runs, deferred } = this.#progress;
    const next = new Map(
      components.map(({ address, plan }) => [address.text, runs.get(address.text) ?? plan.run ?? NEW_RUN]),
    );
    // An address in a component whose instances are not known yet is in no plan so far.
    const unplanned = run.replace.filter((text) => {
      const parsed = parseInstanceInStack(text);
      return parsed.ok && !next.has(parsed.value.component.text);
    });
    const owed = [...next].flatMap(([address, { replace }]) => replace.map((text) => `${address}.${text}`));
    return {
      ...run,
      round: run.round + 1,
      isComplete: root.complete && deferred.length === 0,
      timestamp: root.timestamp,
      replace: [...unplanned, ...owed],
      values: this.#memory.values,
      components: next,
    };
  }

  #phase(): Phase {
    const { plan } = this.#options;
    const unexpanded = new Set(plan.unexpanded.map(({ address }) => address));
    return {
      purpose: "apply",
      variables: this.#variables,
      memory: this.#memory,
      wasUnexpanded: (address) => unexpanded.has(address),
      keep: async (instance) => {
        const { text } = instance.address;
        const planned = this.#planned.get(text);
        if (!planned && plan.root.targets.length > 0) return leftAlone(this.#options.state, instance);
        if (!planned || isLeaving(planned)) return this.#differs(`gives ${text}, which the plan does not have`);
        this.#unmet.delete(text);
        const result = await applyKept(this.#operation.reporter, this.#progress, planned, instance);
        this.#finished.give(text, result && result.isComplete && planned.plan.complete);
        return result;
      },
      remove: (instance) => {
        // Of two blocks that may mean the instance, a plan that goes ahead was made from the one that is sure.
        if (instance.isWaiting) return;
        this.#unmet.delete(instance.address.text);
        this.#leaving.give(instance.address.text, instance);
      },
      lastValue: ({ address, module }) => {
        const own = this.#planned.get(address.text);
        if (!own) return leftAlone(this.#options.state, { address, module }).value;
        return outputsObject(module, (name) => own.plan.priorState.outputs.get(name)?.value);
      },
      ephemeralOutputs: async (instance) => {
        if (this.#planned.get(instance.address.text)?.heldBy !== undefined) return undefined;
        const { components } = instance.fate === "keep" ? this.#progress.state : this.#options.state;
        return ephemeralOutputsOf(this.#operation, instance, {
          stored: components.get(instance.address.text),
          purpose: "apply",
        });
      },
    };
  }

  #ordered(stored: StoredComponent): Ordered {
    const { text } = stored.address;
    const planned = this.#planned.get(text);
    if (!planned) return { ...stored, isLeaving: true, finish: (dependent) => this.#drop(text, dependent) };
    if (!isLeaving(planned))
      return { ...stored, isLeaving: false, finish: async () => (await this.#finished.get(text)) ?? false };
    this.#progress.announce(planned, "pending");
    const finish = async (dependent: string | undefined) => {
      const mayGo = dependent === undefined && planned.heldBy === undefined;
      return applyLeaving(this.#progress, planned, stored, mayGo ? await this.#leaving.get(text) : undefined);
    };
    return { ...planned, isLeaving: true, finish };
  }

  /** It stays as long as a dependent does, since it links that to the components which must outlive it. */
  #drop(address: string, unfinishedDependent: string | undefined): boolean {
    if (unfinishedDependent !== undefined) return false;
    if (this.#dropped.has(address)) this.#progress.state.components.delete(address);
    return true;
  }

  #differs(fact: string): typeof FAILED {
    return this.#operation.reporter.fail(
      error("Components differ from the plan", `The configuration ${fact}. Make a new plan.`),
    );
  }
}
