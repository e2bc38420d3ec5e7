import { NEW_RUN } from "@planwalk/deferring/internal";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import type { Value } from "@planwalk/values";
import { lastInputs } from "../last-inputs.ts";
import { jobFor } from "../operation.ts";
import { outputsObject } from "../outputs.ts";
import { inReverseOrder, type Ordered } from "../reverse-order.ts";
import type { StoredComponent } from "../state/stack-state.ts";
import { hasObjects } from "../state/stack-state.ts";
import { awaitedIn } from "../walk/waits.ts";
import type { ComponentInstance } from "../walk/walk.ts";
import { announce, type Planning, planComponent } from "./planning.ts";

/** Plans the end of the instances that are destroyed or forgotten. */
export class Leaving {
  readonly #planning: Planning;
  readonly #lastOutputs = new Map<string, ReadonlyMap<string, Value>>();

  constructor(planning: Planning) {
    this.#planning = planning;
  }

  /** Refreshed first, since an output may be a credential that another component's provider needs. */
  async lastValue(instance: ComponentInstance): Promise<OrFailed<Value>> {
    const { operation, state, run } = this.#planning;
    const { address, module } = instance;
    const stored = state.components.get(address.text);
    const outputs = new Map(Array.from(stored?.state.outputs ?? [], ([name, { value }]) => [name, value]));
    if (stored && run.refresh && instance.fate === "destroy") {
      const given = await instance.arguments();
      if (!given) return FAILED;
      const variables = lastInputs(instance, given, stored);
      const job = jobFor(operation, instance, given.providers);
      // A module that can no longer be evaluated may still be destroyed, and that plan tells of any failed refresh.
      const refreshed = await operation.runner.plan(job, {
        state: stored.state,
        variables,
        mode: "refresh-only",
        run: { ...NEW_RUN, timestamp: run.timestamp },
      });
      for (const { name, after, action } of refreshed.plan?.outputs ?? [])
        if (after.isWhollyKnown && action !== "delete" && (after.kind !== "null" || !outputs.has(name)))
          outputs.set(name, after);
    }
    this.#lastOutputs.set(address.text, outputs);
    return outputsObject(module, (name) => outputs.get(name));
  }

  /** Each waits while the plan of one that depends on it is incomplete. */
  async plan(claims: ReadonlyMap<string, ComponentInstance>): Promise<void> {
    const { state, planned, reach } = this.#planning;
    const ordered = Array.from(state.components, async ([text, stored]): Promise<Ordered> => {
      const instance = claims.get(text);
      if (!reach(stored.address)) return { ...stored, isLeaving: false, finish: () => !hasObjects(stored) };
      if (!instance) return { ...stored, isLeaving: true, finish: (dependent) => dependent === undefined };
      if (instance.fate !== "keep") return this.#prepare(instance, stored);
      return { ...stored, isLeaving: false, finish: () => planned.get(text)?.plan.complete ?? false };
    });
    await inReverseOrder(await Promise.all(ordered));

    // Apply configures providers from the same values, and finds them here.
    for (const [text, outputs] of this.#lastOutputs) {
      const { priorState } = planned.get(text)?.plan ?? {};
      const declared = claims.get(text)?.module.config.root.module.outputs;
      for (const [name, value] of outputs)
        priorState?.outputs.set(name, { value, sensitive: declared?.get(name)?.sensitive ?? true });
    }
  }

  async #prepare(instance: ComponentInstance, stored: StoredComponent): Promise<Ordered> {
    const forget = instance.fate === "forget";
    const action = forget ? "forget" : "delete";
    announce(this.#planning, instance, action, "pending");
    const given = await instance.arguments();
    if (!given) announce(this.#planning, instance, action, "error");
    // A reference added since the last apply must order the destroy too, and an adopted state has no others.
    const dependencies = new Set([...stored.dependencies, ...(given ? given.dependencies : [])]);
    const finish = async (dependent: string | undefined) => {
      if (!given) return false;
      const variables = lastInputs(instance, given, stored);
      const request = { action, forget, variables, dependencies, heldBy: awaitedIn(given.wait) ?? dependent } as const;
      const planned = await planComponent(this.#planning, instance, given, { ...request, mode: "destroy" });
      return planned && planned.complete;
    };
    return { address: instance.address, dependencies, isLeaving: true, finish };
  }
}
