import type { ComponentAddress } from "@planwalk/addrs";
import type { Range } from "@planwalk/diagnostics";
import type { InputValues } from "@planwalk/engine";
import { Functions, type ProviderUser } from "@planwalk/eval";
import { createFunctions } from "@planwalk/functions";
import type { FunctionTable } from "@planwalk/hcl";
import type { Value } from "@planwalk/values";
import type { ComponentModule, StackNode } from "../config/model.ts";
import type { Connect, RootProviders } from "../providers/connect.ts";
import type { StackRun } from "../run.ts";
import type { StackState } from "../state/stack-state.ts";
import type { Upstream } from "./evaluated.ts";
import { StoredAddresses } from "./stored-addresses.ts";

/** What is to become of the components below some point of the tree. */
export interface Standing {
  readonly fate: "keep" | "destroy" | "forget";
  /** The `removed` block that decided so, if one did. */
  readonly removedBy?: Range | undefined;
  /** An expansion on the way here is unknown, so the keys are those of the state and may not be meant. */
  readonly isTentative: boolean;
}

export interface ComponentArguments {
  /** Absent in a `removed` block. */
  readonly inputs: InputValues | undefined;
  readonly providers: RootProviders;
  readonly upstream: Upstream;
}

export interface ComponentInstance extends Standing {
  readonly address: ComponentAddress;
  readonly module: ComponentModule;
  readonly range: Range;
  /** A `for_each` or `depends_on` that leads to it waits for a later round. */
  readonly isHeld: boolean;
  /** Waits for all that the instance depends on. There are none after an error, which is reported once. */
  arguments(): Promise<ComponentArguments | undefined>;
}

/** A block whose `for_each` is unknown. */
export interface Unexpanded {
  readonly address: string;
  /** File and line. */
  readonly place: string;
  readonly unknowns: readonly string[];
  /** False for one whose instances are leaving, where the state says which there are. */
  readonly defers: boolean;
}

/** What validate, plan and apply do differently. The rest of the walk is the same for all. */
export interface Phase {
  readonly purpose: "validate" | "plan" | "apply";
  /** Nothing is planned from what `timestamp()` and its kind give then, so they need not be unknown. */
  readonly isDestroying?: boolean;
  /** Absent when validating, where each is unknown. */
  readonly variables: InputValues | undefined;
  /** The object of an instance's outputs. Nothing stops all that depends on it. */
  keep(instance: ComponentInstance): Promise<{ value: Value; isComplete: boolean } | undefined>;
  /** Hears of an instance that is to be destroyed or forgotten. */
  remove(instance: ComponentInstance): Promise<unknown> | undefined;
  /** The outputs of such an instance, asked for only if an expression needs them. */
  lastValue(instance: ComponentInstance): Promise<Value | undefined> | Value;
  unexpanded?(block: Unexpanded): void;
  /** A block that the plan could not expand stays so while that plan is applied. */
  wasUnexpanded?(address: string): boolean;
}

/** One pass over a stack's configuration. */
export class Walk {
  readonly run: StackRun;
  readonly phase: Phase;
  readonly stored: StoredAddresses;
  /** By the text that a provider reference holds. */
  readonly providers = new Map<string, Connect>();
  readonly #functions: Functions;
  readonly #users = new Map<StackNode, ProviderUser>();

  constructor(run: StackRun, phase: Phase, state?: StackState, planTimestamp?: Date) {
    const impure = phase.purpose === "apply" || phase.isDestroying ? "run" : "unknown";
    const { functionHost: host, limits } = run.options.host;
    const builtins = createFunctions({ host, impure, planTimestamp, limits });
    this.run = run;
    this.phase = phase;
    this.stored = new StoredAddresses(Array.from(state?.components.values() ?? [], ({ address }) => address));
    this.#functions = new Functions(builtins, run.providers.callFunction);
  }

  functionsIn(stack: StackNode): FunctionTable {
    const user = this.#users.get(stack) ?? { node: { module: stack }, schemas: this.run.schemas };
    this.#users.set(stack, user);
    return this.#functions.in(user);
  }
}
