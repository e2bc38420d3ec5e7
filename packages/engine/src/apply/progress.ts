import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import { error, messageOf, type Reporter } from "@planwalk/diagnostics/internal";
import type { FunctionHost } from "@planwalk/functions/internal";
import type { Subject } from "@planwalk/lifecycle";
import {
  type JournalEntry,
  type JournalStart,
  type LiveObject,
  type State,
  type StoredObject,
  storeObject,
} from "@planwalk/states/internal";
import type { Value } from "@planwalk/values";
import type { Operation } from "../walk/operation.ts";

/** Keeps a record of an apply. If either method throws, no further change is started. */
export interface Recorder {
  /**
   * Awaited before each provider call that changes an object, and after each change of the state or end of such a call,
   * while the step still has its slot. `state` is the one that the apply goes on changing.
   */
  record(entry: JournalEntry, state: State): void | Promise<void>;
  /** Awaited after a step has freed its slot, and before anything that depends on it starts. */
  flush?(): void | Promise<void>;
}

/** The state as apply changes it. Each write is told to the recorder before the step goes on. */
export class Progress {
  readonly state: State;
  readonly signal: AbortSignal | undefined;
  /** The final values of the instances that have been applied, by address. */
  readonly values = new Map<string, Value>();
  readonly #reporter: Reporter;
  readonly #randomBytes: FunctionHost["randomBytes"];
  readonly #recorder: Recorder | undefined;
  readonly #onEvent: Operation["onEvent"];
  readonly #deposedKeys = new Map<string, string>();
  #hasFailed = false;

  constructor(
    { reporter, host, signal, onEvent }: Pick<Operation, "reporter" | "host" | "signal" | "onEvent">,
    state: State,
    recorder: Recorder | undefined,
  ) {
    this.#reporter = reporter;
    this.#randomBytes = (count) => host.functionHost.randomBytes(count);
    this.signal = signal;
    this.#onEvent = onEvent;
    this.state = state;
    this.#recorder = recorder;
  }

  /** Announces a provider call, and tells whether it may be made. `store` or `unchanged` must follow, unless no one knows how the call ended. */
  async begin(subject: Pick<Subject, "address" | "deposedKey">, action: JournalStart["action"]): Promise<boolean> {
    const { address, deposedKey } = subject;
    await this.#tell((recorder) => recorder.record({ kind: "start", address, deposedKey, action }, this.state));
    if (!this.#reporter.mustStop()) return true;
    await this.unchanged(subject);
    return false;
  }

  unchanged({ address, deposedKey }: Pick<Subject, "address" | "deposedKey">): Promise<void> {
    return this.#changed(address, deposedKey);
  }

  flush(): Promise<void> {
    return this.#tell((recorder) => recorder.flush?.());
  }

  store({ address, providerAddress, schema, deposedKey }: Subject, object: LiveObject | undefined): Promise<void> {
    this.state.setObject(address, providerAddress, object && storeObject(object, schema), deposedKey);
    return this.#changed(address, deposedKey);
  }

  /** The new object takes the old one's place and the old one is deposed, in one write. */
  storeSuccessor(subject: Subject, object: LiveObject): Promise<void> {
    const { address, providerAddress } = subject;
    const old = this.state.instance(address);
    if (old?.current) {
      const key = this.#freeKey(old.deposed);
      this.#deposedKeys.set(address.text, key);
      this.state.setObject(address, providerAddress, old.current, key);
    }
    return this.store(subject, object);
  }

  /** Of the object that this apply has replaced. */
  deposedKeyOf(address: InstanceAddress): string | undefined {
    return this.#deposedKeys.get(address.text);
  }

  forget(address: InstanceAddress, provider: ProviderAddress, deposedKey: string | undefined): Promise<void> {
    this.state.setObject(address, provider, undefined, deposedKey);
    return this.#changed(address, deposedKey);
  }

  /** Terraform too then replaces it in the next plan. */
  async taint(address: InstanceAddress): Promise<void> {
    const { current, provider } = this.state.instance(address) ?? {};
    if (!current || !provider || current.status === "tainted") return;
    this.state.setObject(address, provider, { ...current, status: "tainted" });
    await this.#changed(address, undefined);
    this.#onEvent?.({ type: "tainted", address });
  }

  #freeKey(taken: ReadonlyMap<string, StoredObject>): string {
    const bytes = this.#randomBytes(4);
    let number = bytes.reduce((sum, byte) => sum * 256 + byte, 0);
    const key = () => (number >>> 0).toString(16).padStart(8, "0");
    while (taken.has(key())) number++;
    return key();
  }

  #changed(address: InstanceAddress, deposedKey: string | undefined): Promise<void> {
    const instance = this.state.instance(address);
    return this.#tell((recorder) => recorder.record({ kind: "result", address, deposedKey, instance }, this.state));
  }

  /** What cannot be recorded would be forgotten, so nothing more is started. */
  async #tell(call: (recorder: Recorder) => void | Promise<void>): Promise<void> {
    try {
      if (this.#recorder) await call(this.#recorder);
    } catch (thrown) {
      if (this.#hasFailed) return;
      this.#hasFailed = true;
      const why = messageOf(thrown);
      this.#reporter.halt(error("The state could not be stored", `No further change was started. ${why}`));
    }
  }
}
