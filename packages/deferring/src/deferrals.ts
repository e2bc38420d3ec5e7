import {
  compareInstances,
  compareModules,
  type InstanceAddress,
  isPartlyExpanded,
  type ModuleAddress,
} from "@planwalk/addrs/internal";
import { type Cause, causesOf, joinWaits, type Wait, waitBecause } from "./wait.ts";

/** Why a change is deferred, in the words of Terraform's plan JSON. */
export type DeferralReason =
  | "instance_count_unknown"
  | "resource_config_unknown"
  | "provider_config_unknown"
  | "absent_prereq"
  | "deferred_prereq";

/** Why one change is put off. */
export interface Deferral {
  readonly reason: DeferralReason;
  readonly wait: Wait;
}

/** A change that is put off to a later round, with where its waits begin. */
export interface DeferredChange<Change> {
  readonly reason: DeferralReason;
  /** What would have been planned. For an unknown expansion, what holds for every instance. */
  readonly change: Change;
  readonly causes: readonly Cause[];
  /** The existing objects behind it that a later round may destroy or replace. */
  readonly atStake?: readonly InstanceAddress[] | undefined;
}

/** A module call whose instances are not known yet. */
export interface DeferredModule {
  /** Ends in `[*]`. */
  readonly address: ModuleAddress;
  readonly causes: readonly Cause[];
}

interface DeferralOptions {
  /** Default true. When false, the caller must report an error where it would have deferred. */
  readonly allowed?: boolean;
  /** Names something outside the configuration that is deferred, which defers every change. */
  readonly external?: string;
}

interface Entry<Change> {
  readonly address: InstanceAddress;
  readonly reason: DeferralReason;
  readonly change: Change;
  readonly wait: Wait;
}

/** Keeps track of what one plan puts off to a later round. */
export class Deferrals<Change> {
  readonly allowed: boolean;
  readonly #external: Wait | undefined;
  readonly #waits = new Map<string, Wait>();
  readonly #entries: Entry<Change>[] = [];
  readonly #modules: { address: ModuleAddress; wait: Wait }[] = [];

  constructor({ allowed = true, external }: DeferralOptions = {}) {
    this.allowed = allowed;
    const isHeld = allowed && external !== undefined;
    this.#external = isHeld ? waitBecause({ kind: "external", subject: external, unknowns: [] }) : undefined;
  }

  /** Whether the plan leaves nothing for a later round. */
  get isComplete(): boolean {
    return this.#waits.size === 0 && !this.#external;
  }

  /** What an instance must wait for, given what its inputs wait for; nothing if it may go ahead. */
  waitFor(address: InstanceAddress, inputs: Wait | undefined, deposedKey?: string): Wait | undefined {
    if (this.#waits.size > 0) this.#mustBeNew(keyOf(address, deposedKey));
    if (!this.allowed) return undefined;
    return this.#external ? joinWaits([this.#external, inputs]) : inputs;
  }

  /** An instance whose address is known, with the change that it would have had. */
  deferInstance(
    address: InstanceAddress,
    reason: DeferralReason,
    change: Change,
    wait: Wait,
    deposedKey?: string,
  ): void {
    if (isPartlyExpanded(address)) throw new Error(`${address.text} is an unknown expansion, not an instance.`);
    this.#list({ address, reason, change, wait }, deposedKey);
  }

  /** A resource whose instances are unknown, with the change of its placeholder. */
  deferExpansion(address: InstanceAddress, placeholder: Change, wait: Wait): void {
    if (!isPartlyExpanded(address)) throw new Error(`${address.text} is an instance, not an unknown expansion.`);
    this.#list({ address, reason: "instance_count_unknown", change: placeholder, wait });
  }

  /** An ephemeral instance or expansion. It makes the plan incomplete, but is never listed. */
  deferEphemeral(address: InstanceAddress, wait: Wait): void {
    if (address.resource.mode !== "ephemeral") throw new Error(`${address.text} is not ephemeral.`);
    this.#record(address.text, wait);
  }

  /** A module call whose instances are unknown. It counts even when it holds no resource. */
  deferModule(address: ModuleAddress, wait: Wait): void {
    if (!isPartlyExpanded(address)) throw new Error(`${address.text} is an instance, not an unknown expansion.`);
    if (this.#record(address.text, wait)) this.#modules.push({ address, wait });
  }

  /** The wait that an address was reported with. */
  waitOf(address: InstanceAddress | ModuleAddress): Wait | undefined {
    return this.#waits.get(address.text);
  }

  changes(): DeferredChange<Change>[] {
    return this.#entries
      .toSorted((a, b) => compareInstances(a.address, b.address))
      .map(({ reason, change, wait }) => ({ reason, change, causes: causesOf(wait) }));
  }

  modules(): DeferredModule[] {
    return this.#modules
      .toSorted((a, b) => compareModules(a.address, b.address))
      .map(({ address, wait }) => ({ address, causes: causesOf(wait) }));
  }

  #list(entry: Entry<Change>, deposedKey?: string): void {
    if (entry.address.resource.mode === "ephemeral") throw new Error(`${entry.address.text} can have no change.`);
    if (this.#record(keyOf(entry.address, deposedKey), entry.wait)) this.#entries.push(entry);
  }

  #record(key: string, wait: Wait): boolean {
    this.#mustBeNew(key);
    if (this.allowed) this.#waits.set(key, wait);
    return this.allowed;
  }

  #mustBeNew(key: string): void {
    if (this.#waits.has(key)) throw new Error(`${key} is already deferred.`);
  }
}

function keyOf(address: InstanceAddress, deposedKey: string | undefined): string {
  return deposedKey === undefined ? address.text : `${address.text} deposed ${deposedKey}`;
}
