import type { ComponentAddress, InstanceKey, StackAddress } from "@planwalk/addrs/internal";
import type { Output } from "@planwalk/configs/internal";
import type { Memory } from "@planwalk/deferring/internal";
import type { OrFailed, Range } from "@planwalk/diagnostics/internal";
import type { InputValues } from "@planwalk/engine/internal";
import type { Cell, Evaluated, Instances, Scope, Site, Source, Waiting } from "@planwalk/eval/internal";
import type { Expression, FunctionTable, Limits } from "@planwalk/hcl/internal";
import type { Value } from "@planwalk/values";
import type { Component, ComponentModule, EmbeddedCall, StackCall, StackNode } from "../config/model.ts";
import type { StackOperation } from "../operation.ts";
import type { ProviderInstance, Providers } from "../providers/connect.ts";
import type { StackNamed, StackNames } from "./names.ts";
import type { StoredAddresses } from "./stored-addresses.ts";

/** What is to become of the components below some point of the tree. */
export interface Standing {
  readonly fate: "keep" | "destroy" | "forget";
  /** The `removed` block that decided so, if one did. */
  readonly removedBy?: Range | undefined;
  /** An expansion on the way here is unknown, so the keys are those of the state and may not be meant. */
  readonly isTentative: boolean;
}

export interface ComponentArguments extends Waiting {
  /** Absent in a `removed` block. */
  readonly inputs: InputValues | undefined;
  readonly providers: Providers;
  /** The component blocks that they come from, by `ComponentAddress.blockText`. */
  readonly dependencies: ReadonlySet<string>;
  /** Those of them that one part comes from. `direct` is all but the providers. */
  behind(part: "providers" | "depends_on" | "direct" | { readonly input: string }): Promise<ReadonlySet<string>>;
}

export interface ComponentInstance extends Standing {
  readonly address: ComponentAddress;
  readonly module: ComponentModule;
  readonly range: Range;
  /** A `for_each` or `depends_on` that leads to it waits for a later round. */
  readonly isWaiting: boolean;
  /** Where its arguments are evaluated, and the expression of its inputs. */
  readonly written: { readonly site: Site; readonly inputs: Expression | undefined };
  /** Waits for all that the instance depends on. An error is reported once. */
  arguments(): Promise<OrFailed<ComponentArguments>>;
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
  /** Absent when validating, where each is unknown. */
  readonly variables: InputValues | undefined;
  /** The object of an instance's outputs. A failure stops all that depends on it. */
  keep(instance: ComponentInstance): Promise<OrFailed<{ value: Value; isComplete: boolean }>>;
  /** Hears of an instance that is to be destroyed or forgotten. */
  remove(instance: ComponentInstance): Promise<unknown> | undefined;
  /** The outputs of such an instance, asked for only if an expression needs them. */
  lastValue(instance: ComponentInstance): Promise<OrFailed<Value>> | Value;
  /** Asked after the other outputs, if the module has any. Those that it does not give are unknown. */
  ephemeralOutputs?(instance: ComponentInstance): Promise<OrFailed<ReadonlyMap<string, Value> | undefined>>;
  /** `awaited` are the component blocks that its `for_each` comes from. */
  unexpanded?(block: Unexpanded, awaited: ReadonlySet<string>): void;
  /** The instances of these component blocks, and of what they need, that have a change pending. */
  pendingIn?(blocks: ReadonlySet<string>): readonly string[];
  readonly memory?: Memory;
  /** A block that the plan could not expand stays so while that plan is applied. */
  wasUnexpanded?(address: string): boolean;
}

/** One evaluation of a stack's configuration, in one phase. */
export interface Walk extends Pick<StackOperation, "reporter" | "pool" | "schemas"> {
  readonly phase: Phase;
  readonly stored: StoredAddresses;
  readonly limits: Limits | undefined;
  /** By the text that a provider reference holds. */
  readonly providers: Map<string, ProviderInstance>;
  namesIn(node: StackNode): StackNames;
  readonly memory: Memory | undefined;
  functionsIn(node: StackNode): FunctionTable;
  /** No plan promises a provider's configuration, so there `timestamp()` and its kind always run. */
  providerFunctionsIn(node: StackNode): FunctionTable;
}

/** The root stack, one instance of an embedded stack, or the placeholder for unknown ones. */
export interface StackInstance extends Scope {
  readonly walk: Walk;
  readonly node: StackNode;
  readonly address: StackAddress;
  readonly names: StackNames;
  /** Of its own declarations. */
  readonly position: Position;
  /** The block that embeds it, and where that stands. */
  readonly caller: { readonly position: Position; readonly call: EmbeddedCall } | undefined;
  readonly dependencies: Map<StackNamed, Cell<ReadonlySet<string>>>;
  named(named: StackNamed): Cell<OrFailed<Instances>>;
  output(output: Output): Cell<OrFailed<Evaluated>>;
  components(block: Component): Cell<OrFailed<Members<ComponentInstance>>>;
  children(block: StackCall): Cell<OrFailed<Members<StackInstance>>>;
  child(position: Position, call: EmbeddedCall, address: StackAddress): StackInstance;
  /** Reaches every component below. Of a stack that is leaving, only what its components need is evaluated. */
  visit(): Promise<void>;
}

/** A site in a stack, with what is to become of the components there. */
export interface Position extends Standing {
  readonly stack: StackInstance;
  readonly site: Site;
  /** The `for_each` and `depends_on` of the block around it. */
  readonly after: readonly Source[];
}

/** The instances of a block. */
export interface Members<Member> extends Waiting {
  readonly byKey: ReadonlyMap<InstanceKey, Member>;
  /** If not, they are the instances in the state, or else one placeholder. */
  readonly isKnown: boolean;
}
