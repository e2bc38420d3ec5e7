import type { Cause, Memory } from "@planwalk/deferring/internal";
import { error } from "@planwalk/diagnostics";
import type { Vertex } from "@planwalk/eval/internal";
import { hasKey } from "@planwalk/instances/internal";
import type { Change, OutputChange, Plan } from "@planwalk/plans/internal";
import { Invoking } from "../actions/invoke.ts";
import type { InputValues } from "../basics/options.ts";
import { storeOutput } from "../basics/stored-output.ts";
import type { Step } from "../order/step.ts";
import { retiredWalk } from "../stored/retired-providers.ts";
import { force } from "../walk/force.ts";
import { instanceAt } from "../walk/instance.ts";
import type { Operation } from "../walk/operation.ts";
import { mayAsk } from "../walk/unknown-provider.ts";
import type { Walk } from "../walk/walk.ts";
import { applyInstance } from "./apply-instance.ts";
import { applyOptions, applyWalk, type Expansions } from "./apply-walk.ts";
import { destroyObject } from "./destroy-object.ts";
import type { Progress } from "./progress.ts";
import { verifyObject } from "./verify.ts";

/** Carries out the steps of one plan, and notes what becomes of each change. */
export class Round {
  readonly done = new Set<Change>();
  /** The refreshes that found something else than was planned from. */
  readonly stale = new Map<Step, Cause>();
  readonly walk: Walk;
  /** Where the retired providers are configured, if the plan has any. */
  readonly retired: Walk | undefined;
  readonly actions: Invoking;
  readonly #plan: Plan;
  readonly #progress: Progress;
  readonly #expansions: Expansions = new Map();
  readonly #outputs: ReadonlyMap<string, OutputChange>;
  readonly #owed: ReadonlySet<string>;

  constructor(operation: Operation, plan: Plan, variables: InputValues, progress: Progress, memory: Memory) {
    const options = applyOptions(operation, plan, variables);
    this.walk = applyWalk(operation, plan, { ...options, memory }, progress, this.#expansions);
    this.retired = plan.retiredProviders?.length ? retiredWalk(operation, plan.priorState, options) : undefined;
    this.actions = new Invoking(this.walk, plan.invocations ?? [], progress, {
      run: plan.run,
      onEvent: operation.onEvent,
    });
    this.#plan = plan;
    this.#progress = progress;
    this.#outputs = new Map(plan.outputs.map((output) => [output.name, output]));
    this.#owed = new Set(plan.owedReplacements.map(({ text }) => text));
  }

  /** Tells whether what follows the step may start. */
  readonly perform = async (step: Step, freeSlot: () => void): Promise<boolean> => {
    const { work } = step;
    const progress = this.#progress;
    if (this.walk.reporter.mustStop()) return false;
    switch (work.kind) {
      case "join":
        return true;
      case "evaluate":
        return this.#evaluate(work.vertex);
      case "forget":
        return this.#forget(work.change);
      case "invoke":
        return this.actions.invoke(work.invocation);
      case "refresh": {
        const cause = await verifyObject(progress, this.#walkFor(work.change), work.change);
        if (cause) this.stale.set(step, cause);
        return cause === undefined;
      }
      case "apply":
        return this.actions.around(work.change.address, () => this.#change("apply", work.change, freeSlot));
      case "destroy":
        return this.#change(work.kind, work.change, freeSlot);
    }
  };

  async #forget({ address, provider, action, deposedKey }: Change): Promise<boolean> {
    const key = action === "create-then-forget" ? this.#progress.deposedKeyOf(address) : deposedKey;
    if (action !== "create-then-forget" || key !== undefined) await this.#progress.forget(address, provider, key);
    return true;
  }

  #walkFor({ provider }: Change): Walk {
    return this.retired && this.#plan.retiredProviders?.includes(provider.text) ? this.retired : this.walk;
  }

  async #evaluate(vertex: Vertex): Promise<boolean> {
    const { root } = this.walk;
    const { state } = this.#progress;
    if (!(await force(root, vertex, ({ kind }) => kind === "instance"))) return false;
    if (vertex.kind !== "output" || vertex.module.parent) return true;
    const { name, sensitive } = vertex.output;
    const result = root.output(vertex.output).result;
    const wouldLoseValue = result && !result.value.isWhollyKnown && state.outputs.has(name);
    if (result && !wouldLoseValue && this.#outputs.get(name)?.deferred === false)
      storeOutput(state, name, result.value, sensitive);
    return true;
  }

  async #change(kind: "apply" | "destroy", change: Change, freeSlot: () => void): Promise<boolean> {
    const progress = this.#progress;
    const { address, action, triggers = [] } = change;
    const before = triggers.length > 0 ? progress.state.instance(address)?.current : undefined;
    const hasSucceeded = await this.#carryOut(kind, change);
    // A trigger that has changed and then failed will not fire again either.
    const hasFired = kind === "apply" && (hasSucceeded || progress.state.instance(address)?.current !== before);
    if (hasFired) for (const triggered of triggers) if (this.#owed.has(triggered.text)) await progress.taint(triggered);
    if (!hasSucceeded || action === "no-op") return hasSucceeded;
    if (kind === "apply" || action === "delete") this.done.add(change);
    freeSlot();
    await progress.flush();
    return true;
  }

  async #carryOut(kind: "apply" | "destroy", change: Change): Promise<boolean> {
    const walk = kind === "destroy" ? this.#walkFor(change) : this.walk;
    const { program, reporter, slots } = walk;
    const { address } = change;
    const block = program.blocks.get(address.configText);
    if (change.action === "no-op" && !block?.resource.preconditions.length && !block?.resource.postconditions.length)
      return true;
    const provider = await walk.provider(change.provider);
    if (!provider || (change.action !== "no-op" && !mayAsk(provider, reporter))) return false;
    if (kind === "destroy")
      return slots.run(
        async () => !reporter.mustStop() && destroyObject(this.#progress, walk, provider.provider, change),
      );

    const expanded = this.#expansions.get(address.resourceText);
    if (!block || !expanded || !hasKey(expanded.expansion, address.key)) {
      const detail = `The plan has a change for ${address.text}, which the configuration no longer gives. Make a new plan.`;
      return reporter.report([error("Instances differ from the plan", detail, block?.resource.range)]);
    }
    return slots.run(() => {
      const instance = !reporter.mustStop() && instanceAt(walk, expanded, provider, address.key);
      return instance && applyInstance(this.#progress, instance, change);
    });
  }
}
