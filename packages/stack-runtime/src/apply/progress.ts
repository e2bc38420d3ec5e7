import { instanceInStack } from "@planwalk/addrs/internal";
import { causesOf, type DeferredChange, type Run } from "@planwalk/deferring/internal";
import type { OrFailed } from "@planwalk/diagnostics/internal";
import type { InputValues, Recorder } from "@planwalk/engine/internal";
import type { Change, Plan } from "@planwalk/plans";
import { type State, sameState } from "@planwalk/states";
import { containsInfinity } from "@planwalk/values/internal";
import { keepingInputs } from "../component-run.ts";
import type { ComponentEvent } from "../events.ts";
import { jobFor, reportComponent, type StackOperation } from "../operation.ts";
import { type ComponentPlan, isLeaving } from "../plan/stack-plan.ts";
import type { Providers } from "../providers/connect.ts";
import type { storedProviders } from "../providers/stored.ts";
import {
  newComponent,
  newLineage,
  type StackState,
  type StoredComponent,
  sameComponent,
  toStored,
} from "../state/stack-state.ts";
import { waitOn } from "../walk/waits.ts";
import type { ComponentArguments, ComponentInstance } from "../walk/walk.ts";

/**
 * Gives the recorder for one component's apply. `whole` gives the state of the stack as it is at that moment, and `isIn`
 * tells whether a snapshot of that has the component as it is now.
 */
export type StackRecorder = (
  whole: () => StackState,
  component: string,
  isIn: (snapshot: StackState) => boolean,
) => Recorder;

/** The state of a stack as apply changes it. Each component writes only its own part. */
export class Progress {
  readonly state: StackState;
  /** Of the instances that have been applied, by address. */
  readonly runs = new Map<string, Run>();
  /** The changes that the apply has put off, under their full addresses. */
  readonly deferred: DeferredChange<Change>[] = [];
  /** The component blocks that hold one of those, or come after one that does. */
  readonly #putOff = new Set<string>();
  readonly #storedProviders: ReturnType<typeof storedProviders>;
  readonly #operation: StackOperation;
  readonly #recorder: StackRecorder | undefined;

  constructor(
    operation: StackOperation,
    state: StackState,
    recorder: StackRecorder | undefined,
    stored: ReturnType<typeof storedProviders>,
  ) {
    this.#storedProviders = stored;
    this.#operation = operation;
    this.state = state;
    this.#recorder = recorder;
  }

  announce({ address, action }: ComponentPlan, status: ComponentEvent["status"]): void {
    this.#operation.emit({ type: "component", phase: "apply", component: address, action, status });
  }

  isPutOff({ address }: ComponentPlan): boolean {
    return this.#putOff.has(address.blockText);
  }

  /** Puts an instance off if it comes after one that was, since its plan counted on that. */
  putsOff(planned: ComponentPlan, { dependencies }: ComponentArguments): boolean {
    const awaited = [...dependencies].find((block) => this.#putOff.has(block));
    if (awaited === undefined) return false;
    const causes = causesOf(waitOn(awaited));
    const changes = planned.plan.changes.map((change) => ({ reason: "deferred_prereq", change, causes }) as const);
    this.#noteDeferred(planned, changes);
    for (const { change } of changes)
      this.#operation.emit({
        type: "deferred",
        component: planned.address,
        address: instanceInStack(planned.address, change.address),
      });
    return true;
  }

  #noteDeferred({ address }: ComponentPlan, changes: readonly DeferredChange<Change>[]): void {
    this.#putOff.add(address.blockText);
    for (const one of changes)
      this.deferred.push({ ...one, change: { ...one.change, address: instanceInStack(address, one.change.address) } });
  }

  /** Has the engine apply one instance. It gives the new state if all went well, and stores it either way. */
  async apply(
    planned: ComponentPlan,
    { address, module }: ComponentInstance,
    given: ComponentArguments,
    { variables, ephemeral }: { variables: Plan["variables"]; ephemeral: InputValues | undefined },
  ): Promise<OrFailed<State>> {
    const { components } = this.state;
    const stored = components.get(address.text);
    const during = this.#during(planned, stored ?? newComponent(address, newLineage(this.#operation.host)), variables);
    // Put in before it has a slot, so that one snapshot begins all the components that are ready.
    let now = { ...during, state: planned.plan.priorState };
    components.set(address.text, now);
    const isIn = (snapshot: StackState) => {
      const there = snapshot.components.get(address.text);
      return there !== undefined && sameComponent(there, now);
    };
    const recorder = this.#recorder?.(() => this.state, address.text, isIn);
    this.announce(planned, "begin");
    const providers: Providers = async (slot, use) =>
      ((use?.onlyDeletes && planned.usesStoredProviders && (await this.#storedProviders(address))) || given.providers)(
        slot,
      );
    const { state, run, deferred, diagnostics } = await this.#operation.runner.apply(
      jobFor(this.#operation, { address, module }, providers),
      {
        plan: { ...planned.plan, variables },
        variables: ephemeral,
        recorder: recorder && {
          flush: () => recorder.flush?.(),
          record(entry, live) {
            now = { ...during, state: live };
            components.set(address.text, now);
            return recorder.record(entry, live);
          },
        },
      },
    );
    const isSound = reportComponent(this.#operation.reporter, address, diagnostics);
    this.runs.set(address.text, isLeaving(planned) ? run : keepingInputs(run, variables));
    if (deferred.length > 0) this.#noteDeferred(planned, deferred);
    const isFinished = isSound && run.isComplete;
    const isWhole = planned.plan.targets.length === 0;
    if (
      isLeaving(planned)
        ? isFinished && (isWhole || [...state.instances()].length === 0)
        : !stored && !isSound && [...state.instances()].length === 0
    )
      components.delete(address.text);
    else {
      const serial = stored && sameState(stored.state, state) ? stored.serial : during.serial;
      const dependencies =
        isFinished && isWhole && planned.action !== "read" ? planned.dependencies : during.dependencies;
      components.set(address.text, { ...during, state, serial, dependencies });
    }
    this.announce(planned, isSound ? "end" : "error");
    return isSound && state;
  }

  /** Until it is finished, some of its objects may use what it needed before, and some what it needs now. */
  #during(
    { action, dependencies }: ComponentPlan,
    stored: StoredComponent,
    variables: Plan["variables"],
  ): StoredComponent {
    const storable = [...variables].filter(([, value]) => value.isWhollyKnown && !containsInfinity(value));
    const takesInputs = action === "create" || action === "update";
    return {
      ...stored,
      serial: stored.serial + 1,
      inputs: takesInputs ? new Map(storable.map(([name, value]) => [name, toStored(value)])) : stored.inputs,
      dependencies:
        action === "read" ? stored.dependencies : [...new Set([...stored.dependencies, ...dependencies])].sort(),
    };
  }
}
