import type { OrFailed } from "@planwalk/diagnostics/internal";
import { apply, type InputValues, type Recorder } from "@planwalk/engine/internal";
import type { Plan } from "@planwalk/plans";
import { type State, sameState } from "@planwalk/states";
import { containsInfinity } from "@planwalk/values/internal";
import type { ComponentEvent } from "../events.ts";
import { reportComponent, type StackOperation } from "../operation.ts";
import { type ComponentPlan, isLeaving } from "../plan/stack-plan.ts";
import { newComponent, type StackState, type StoredComponent, toStored } from "../state/stack-state.ts";
import type { ComponentArguments, ComponentInstance } from "../walk/walk.ts";

/** Gives the recorder for one component's apply. `whole` gives the state of the stack as it is at that moment. */
export type StackRecorder = (whole: () => StackState, component: string) => Recorder;

/** The state of a stack as apply changes it. Each component writes only its own part. */
export class Progress {
  readonly state: StackState;
  readonly #operation: StackOperation;
  readonly #recorder: StackRecorder | undefined;

  constructor(operation: StackOperation, state: StackState, recorder: StackRecorder | undefined) {
    this.#operation = operation;
    this.state = state;
    this.#recorder = recorder;
  }

  announce({ address, action }: ComponentPlan, status: ComponentEvent["status"]): void {
    this.#operation.emit({ type: "component", phase: "apply", component: address, action, status });
  }

  /** Has the engine apply one instance. It gives the new state if all went well, and stores it either way. */
  async apply(
    planned: ComponentPlan,
    { address, module }: ComponentInstance,
    { providers }: ComponentArguments,
    { variables, ephemeral }: { variables: Plan["variables"]; ephemeral: InputValues | undefined },
  ): Promise<OrFailed<State>> {
    const { components } = this.state;
    const stored = components.get(address.text);
    const during = this.#during(planned, stored ?? newComponent(address, this.#newLineage()), variables);
    const recorder = this.#recorder?.(() => this.state, address.text);
    this.announce(planned, "begin");
    const { state, diagnostics } = await apply({
      ...this.#operation.engineOptions(address, module, providers),
      plan: { ...planned.plan, variables },
      variables: ephemeral,
      recorder: recorder && {
        flush: () => recorder.flush?.(),
        record(entry, live) {
          components.set(address.text, { ...during, state: live });
          return recorder.record(entry, live);
        },
      },
    });
    const isSound = reportComponent(this.#operation.reporter, address, diagnostics);
    const isFinished = isSound && planned.plan.complete;
    if (isLeaving(planned) ? isFinished : !stored && !isSound && [...state.instances()].length === 0)
      components.delete(address.text);
    else {
      const serial = stored && sameState(stored.state, state) ? stored.serial : during.serial;
      const dependencies = isFinished && planned.action !== "read" ? planned.dependencies : during.dependencies;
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

  #newLineage(): string {
    const bytes = this.#operation.host.functionHost.randomBytes(16);
    const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  }
}
