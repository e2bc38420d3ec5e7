import type { ComponentAddress } from "@planwalk/addrs/internal";
import type { EngineHost } from "@planwalk/engine";
import { formatUuid } from "@planwalk/functions/internal";
import { State, type StoredOutput, sameState, type UnknownFields } from "@planwalk/states";
import { containsMark, identical, type Value, withoutMarksDeep } from "@planwalk/values/internal";

export interface StoredComponent {
  readonly address: ComponentAddress;
  /** With `serial`, what the state of a root module would have, so that it can become one again. */
  readonly lineage: string;
  readonly serial: number;
  readonly state: State;
  /** As last applied, without the ephemeral ones. A `removed` block has no others. */
  readonly inputs: ReadonlyMap<string, StoredOutput>;
  /** The component blocks that must outlive it. */
  readonly dependencies: readonly string[];
  /** What a later release stored about it, and as `outputs` about its inputs. */
  readonly unknownFields?: UnknownFields;
}

/** The state of one deployment. */
export interface StackState {
  /** By `ComponentAddress.text`. */
  readonly components: Map<string, StoredComponent>;
  /** Of the root stack. Unlike a module, a stack keeps those that are null. */
  readonly outputs: Map<string, StoredOutput>;
  readonly unknownFields?: UnknownFields;
}

/** The state of a deployment that has never been applied. */
export function emptyStackState(): StackState {
  return { components: new Map(), outputs: new Map() };
}

export function newComponent(address: ComponentAddress, lineage: string): StoredComponent {
  return { address, lineage, serial: 0, state: new State(), inputs: new Map(), dependencies: [] };
}

export function cloneStackState({ components, outputs, unknownFields }: StackState): StackState {
  return {
    components: new Map(Array.from(components, ([text, one]) => [text, { ...one, state: one.state.clone() }])),
    outputs: new Map(outputs),
    unknownFields,
  };
}

/** A value is stored as sensitive if any part of it is. */
export function toStored(value: Value): StoredOutput {
  return { value: withoutMarksDeep(value), sensitive: containsMark(value, "sensitive") };
}

export function hasObjects({ state }: StoredComponent): boolean {
  return [...state.instances()].some(({ address }) => address.resource.mode === "managed");
}

/** Whether storing one in place of the other would change nothing. */
export function sameStackState(a: StackState, b: StackState): boolean {
  return sameEntries(a.outputs, b.outputs, sameValue) && sameEntries(a.components, b.components, sameComponent);
}

function sameEntries<T>(a: ReadonlyMap<string, T>, b: ReadonlyMap<string, T>, same: (a: T, b: T) => boolean): boolean {
  const isMatched = ([key, one]: [string, T]) => {
    const other = b.get(key);
    return other !== undefined && same(one, other);
  };
  return a.size === b.size && [...a].every(isMatched);
}

export function sameValue(a: StoredOutput, b: StoredOutput): boolean {
  return a.sensitive === b.sensitive && identical(a.value, b.value);
}

export function sameComponent(a: StoredComponent, b: StoredComponent): boolean {
  return (
    a.lineage === b.lineage &&
    a.serial === b.serial &&
    a.dependencies.join("\n") === b.dependencies.join("\n") &&
    sameEntries(a.inputs, b.inputs, sameValue) &&
    sameState(a.state, b.state)
  );
}

export function newLineage({ functionHost }: Pick<EngineHost, "functionHost">): string {
  return formatUuid(functionHost.randomBytes(16));
}

export function statesIn({ components }: StackState): State[] {
  return Array.from(components.values(), ({ state }) => state);
}
