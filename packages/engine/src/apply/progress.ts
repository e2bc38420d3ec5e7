import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import { error } from "@planwalk/diagnostics";
import type { Subject } from "@planwalk/lifecycle";
import { type LiveObject, type State, type StoredObject, storeObject } from "@planwalk/states";
import type { Value } from "@planwalk/values";
import type { Run } from "../run/run.ts";

export type StateListener = (state: State, address: InstanceAddress) => void | Promise<void>;

/** The state as apply changes it. Each write is told to the listener before the step goes on. */
export class Progress {
  readonly state: State;
  /** The final values of the instances that have been applied, by address. */
  readonly values = new Map<string, Value>();
  readonly #run: Run;
  readonly #listener: StateListener | undefined;
  readonly #deposedKeys = new Map<string, string>();

  constructor(run: Run, state: State, listener: StateListener | undefined) {
    this.#run = run;
    this.state = state;
    this.#listener = listener;
  }

  store({ address, providerAddress, schema, deposedKey }: Subject, object: LiveObject | undefined): Promise<void> {
    this.state.setObject(address, providerAddress, object && storeObject(object, schema), deposedKey);
    return this.#changed(address);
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
    return this.#changed(address);
  }

  #freeKey(taken: ReadonlyMap<string, StoredObject>): string {
    const bytes = this.#run.options.host.functionHost.randomBytes(4);
    let number = bytes.reduce((sum, byte) => sum * 256 + byte, 0);
    const key = () => (number >>> 0).toString(16).padStart(8, "0");
    while (taken.has(key())) number++;
    return key();
  }

  /** What cannot be recorded would be forgotten, so nothing more is started. */
  async #changed(address: InstanceAddress): Promise<void> {
    try {
      await this.#listener?.(this.state, address);
    } catch (thrown) {
      const why = thrown instanceof Error ? thrown.message : String(thrown);
      this.#run.halt(error("The state could not be stored", `No further change was started. ${why}`));
    }
  }
}
