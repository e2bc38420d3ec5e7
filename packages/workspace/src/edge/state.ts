import { attributesOf, type PlainObject, plainObjectOf, UNKNOWN } from "@planwalk/eval/internal";
import {
  decodeObject,
  inAddressOrder,
  markedValues,
  type SchemaLookup,
  Showing,
  type State,
  type StoredInstance,
} from "@planwalk/states/internal";
import { addressOf, isWithin } from "./addresses.ts";
import { veiled } from "./veil.ts";

/** One stored instance, in plain values. */
export interface StateInstance {
  readonly address: string;
  readonly tainted: boolean;
  /** `UNKNOWN` if the object is of an older schema, and the run did not reach it, or if only deposed ones are left. */
  readonly values: PlainObject;
}

/** The state that a run left, in plain values. */
export class WorkspaceState {
  /** Of the root module. */
  readonly outputs: PlainObject;
  readonly #state: State;
  #details: State | undefined;
  readonly #schemas: SchemaLookup | undefined;

  constructor(state: State, schemas: SchemaLookup | undefined) {
    this.outputs = outputsOf(state);
    this.#state = state;
    this.#schemas = schemas;
  }

  /** The state as `@planwalk/states` holds it. */
  get details(): State {
    this.#details ??= veiled(this.#state);
    return this.#details;
  }

  instance(address: string): StateInstance | undefined {
    const stored = this.#state.instance(addressOf(address));
    return stored && this.#plain(stored);
  }

  /** In address order: all of them, or those of one module or resource. */
  instances(within?: string): StateInstance[] {
    return inAddressOrder([...this.#state.instances()].filter(isWithin(within))).map((stored) => this.#plain(stored));
  }

  #plain({ address, provider, current }: StoredInstance): StateInstance {
    const schema = this.#schemas?.(provider.source, address.resource);
    const live = current && schema && decodeObject(current, schema);
    const values = schema && live?.ok ? attributesOf(Showing.withSchemaMarks(live.value.value, schema.block)) : UNKNOWN;
    return { address: address.text, tainted: current?.status === "tainted", values };
  }
}

export function outputsOf({ outputs }: State): PlainObject {
  return plainObjectOf(markedValues(outputs));
}
