import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import { type Json, type JsonObject, type Value, withMarks } from "@planwalk/values";
import type { StoredObject } from "./object.ts";

/** The current and deposed objects at one address. */
export interface StoredInstance {
  readonly address: InstanceAddress;
  readonly provider: ProviderAddress;
  readonly current?: StoredObject;
  /** Objects that `create_before_destroy` has replaced and that are not yet destroyed, by their keys. */
  readonly deposed: ReadonlyMap<string, StoredObject>;
  /** The unknown fields of its resource. Each instance has them, so that they follow a move. */
  readonly resourceFields?: JsonObject;
}

/** The value of an output, with the mark that the state keeps beside it. */
export function markedValue({ value, sensitive }: StoredOutput): Value {
  return sensitive ? withMarks(value, ["sensitive"]) : value;
}

export function markedValues(outputs: ReadonlyMap<string, StoredOutput>): [string, Value][] {
  return Array.from(outputs, ([name, output]) => [name, markedValue(output)]);
}

/** A root output as the last apply left it. */
export interface StoredOutput {
  readonly value: Value;
  readonly sensitive: boolean;
}

export type CheckStatus = "pass" | "fail" | "error" | "unknown";

/** How the conditions of one block fared, for each of its instances. */
export interface CheckResult {
  readonly kind: "resource" | "output" | "check" | "var";
  readonly configAddress: string;
  readonly status: CheckStatus;
  readonly objects: readonly {
    readonly address: string;
    readonly status: CheckStatus;
    readonly failureMessages: readonly string[];
  }[];
}

/** The instances of one resource in one instance of a module. */
export interface StoredResource {
  /** The file has one provider for a whole resource: that of the instance stored last. */
  readonly provider: ProviderAddress;
  readonly instances: ReadonlyMap<string, StoredInstance>;
  readonly unknownFields?: JsonObject;
}

/** What another tool or a later release stored outside the resources. It is written back as it was read. */
export interface UnknownFields {
  readonly top?: JsonObject;
  /** By the output's name. */
  readonly outputs?: ReadonlyMap<string, JsonObject>;
  /** The whole records of these results, which count until a run replaces the results. */
  readonly checks?: { readonly results: readonly CheckResult[]; readonly records: readonly Json[] };
}

interface Resource extends StoredResource {
  provider: ProviderAddress;
  readonly instances: Map<string, StoredInstance>;
}

export const NO_DEPOSED: ReadonlyMap<string, StoredObject> = new Map();

/** Every remote object that is tracked. It never holds an instance without objects or a resource without instances. */
export class State {
  readonly outputs = new Map<string, StoredOutput>();
  checkResults: readonly CheckResult[] = [];
  unknownFields: UnknownFields = {};
  readonly #resources = new Map<string, Resource>();
  /** A replacement may leave a resource without objects for a moment, and it is still the same resource. */
  readonly #fieldsOfEmptied = new Map<string, JsonObject>();

  /** No objects and no outputs. */
  get isEmpty(): boolean {
    return this.#resources.size === 0 && this.outputs.size === 0;
  }

  instance(address: InstanceAddress): StoredInstance | undefined {
    return this.#resources.get(address.resourceText)?.instances.get(address.text);
  }

  /** The provider that the file gives the whole resource, which need not be that of each of its instances. */
  providerOf(address: InstanceAddress): ProviderAddress | undefined {
    return this.#resources.get(address.resourceText)?.provider;
  }

  /** As they are now, in no particular order. */
  instances(): Iterable<StoredInstance> {
    const all: StoredInstance[] = [];
    for (const { instances } of this.#resources.values()) instances.forEach((instance) => void all.push(instance));
    return all;
  }

  instancesOf(resourceText: string): Iterable<StoredInstance> {
    return this.#resources.get(resourceText)?.instances.values() ?? [];
  }

  /** In no particular order. */
  resources(): Iterable<StoredResource> {
    return this.#resources.values();
  }

  /** Sets or removes the current object or, with a key, a deposed one. */
  setObject(
    address: InstanceAddress,
    provider: ProviderAddress,
    object: StoredObject | undefined,
    deposedKey?: string,
  ): void {
    const earlier = this.instance(address);
    if (!object && earlier?.resourceFields) this.#fieldsOfEmptied.set(address.resourceText, earlier.resourceFields);
    const resourceFields = earlier?.resourceFields ?? this.#fieldsOfEmptied.get(address.resourceText);
    if (deposedKey === undefined) {
      this.setInstance({ address, provider, current: object, deposed: earlier?.deposed ?? NO_DEPOSED, resourceFields });
      return;
    }
    const deposed = new Map(earlier?.deposed);
    if (object) deposed.set(deposedKey, object);
    else deposed.delete(deposedKey);
    this.setInstance({ address, provider, current: earlier?.current, deposed, resourceFields });
  }

  setInstance(instance: StoredInstance): void {
    const { address, provider } = instance;
    if (!instance.current && instance.deposed.size === 0) {
      this.removeInstance(address);
      return;
    }
    let resource = this.#resources.get(address.resourceText);
    if (!resource) {
      resource = { provider, instances: new Map(), unknownFields: instance.resourceFields };
      this.#resources.set(address.resourceText, resource);
    }
    resource.provider = provider;
    const resourceFields = resource.unknownFields;
    resource.instances.set(
      address.text,
      instance.resourceFields === resourceFields ? instance : { ...instance, resourceFields },
    );
  }

  removeInstance(address: InstanceAddress): void {
    const instances = this.#resources.get(address.resourceText)?.instances;
    if (instances?.delete(address.text) && instances.size === 0) this.#resources.delete(address.resourceText);
  }

  /** Instances are immutable, so the copy shares them. */
  clone(): State {
    const copy = new State();
    for (const [text, { provider, instances, unknownFields }] of this.#resources) {
      copy.#resources.set(text, { provider, instances: new Map(instances), unknownFields });
    }
    for (const [text, fields] of this.#fieldsOfEmptied) copy.#fieldsOfEmptied.set(text, fields);
    copy.unknownFields = this.unknownFields;
    for (const [name, output] of this.outputs) copy.outputs.set(name, output);
    copy.checkResults = this.checkResults;
    return copy;
  }
}

/** A state with its place in a line of descent. */
export interface StateFile {
  /** Names one line of descent: serials compare only within it. */
  readonly lineage: string;
  readonly serial: number;
  readonly terraformVersion: string;
  readonly state: State;
}
