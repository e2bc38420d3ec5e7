import { TERRAFORM_VERSION } from "@planwalk/configs";
import { type Diagnostic, error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { formatStateFile, parseStateFile, type State, type StateFile, sameState } from "@planwalk/states";
import { messageOf } from "./failure.ts";
import { acquireLock, type LockRequest, type Release } from "./locking.ts";
import type { StateStore } from "./store.ts";

interface Snapshot {
  readonly file: StateFile;
  readonly text: string;
}

/** One run's use of a store, from lock to release. It keeps serial and lineage as Terraform does. */
export class StateSession {
  readonly #store: StateStore;
  readonly #release: Release | undefined;
  #latest: Snapshot | undefined;
  #hasBackedUp = false;

  /** Reads the state, under a lock if one is asked for. A state that cannot be read is left as it is. */
  static async open(store: StateStore, lock?: LockRequest): Promise<Outcome<StateSession>> {
    const release = lock ? await acquireLock(store, lock) : ok(undefined);
    if (!release.ok) return release;
    const snapshot = await readSnapshot(store);
    const session = new StateSession(store, release.value, snapshot.ok ? snapshot.value : undefined);
    if (snapshot.ok) return ok(session, snapshot.diagnostics);
    return failed([...snapshot.diagnostics, ...(await session.close())]);
  }

  private constructor(store: StateStore, release: Release | undefined, latest: Snapshot | undefined) {
    this.#store = store;
    this.#release = release;
    this.#latest = latest;
  }

  get name(): string {
    return nameOf(this.#store);
  }

  /** What the store holds. Clone its state before changing it. */
  get file(): StateFile | undefined {
    return this.#latest?.file;
  }

  get text(): string | undefined {
    return this.#latest?.text;
  }

  /** The file that follows the stored one: the same lineage, the next serial. */
  successor(state: State): StateFile {
    return {
      lineage: this.file?.lineage || globalThis.crypto.randomUUID(),
      serial: (this.file?.serial ?? 0) + 1,
      terraformVersion: TERRAFORM_VERSION,
      state: state.clone(),
    };
  }

  /** An unchanged state is not written, so that saved plans made from it stay fresh. */
  async save(state: State): Promise<readonly Diagnostic[]> {
    if (!this.file || !sameState(this.file.state, state)) return this.replace(this.successor(state));
    return this.#store.writesElsewhere ? this.replace(this.file) : [];
  }

  /** Stores a file with the serial and lineage that it has. */
  async replace(file: StateFile): Promise<readonly Diagnostic[]> {
    const text = formatStateFile(file);
    try {
      if (this.#latest && !this.#hasBackedUp) await this.#store.backUp?.(this.#latest.text);
      this.#hasBackedUp = true;
      await this.#store.write(text);
    } catch (thrown) {
      return [error("Cannot store the state", `Writing ${nameOf(this.#store)} failed: ${messageOf(thrown)}`)];
    }
    this.#latest = { file, text };
    return [];
  }

  async close(): Promise<readonly Diagnostic[]> {
    try {
      await this.#release?.();
      return [];
    } catch (thrown) {
      return [error("Cannot unlock the state", `Unlocking ${nameOf(this.#store)} failed: ${messageOf(thrown)}`)];
    }
  }
}

function nameOf(store: StateStore): string {
  return store.name ?? "the state";
}

async function readSnapshot(store: StateStore): Promise<Outcome<Snapshot | undefined>> {
  let text: string | undefined;
  try {
    text = await store.read();
  } catch (thrown) {
    return failed([error("Cannot read the state", `Reading ${nameOf(store)} failed: ${messageOf(thrown)}`)]);
  }
  // Taking the local lock leaves an empty file, in Terraform too.
  if (!text) return ok(undefined);
  const file = parseStateFile({ name: nameOf(store), text });
  return file.ok ? ok({ file: file.value, text }, file.diagnostics) : file;
}
