import type { Codec } from "./codec.ts";
/**
 * Where one state is kept, as the text of a version 4 state file. A method that cannot do its job throws: a store
 * must never answer a failure with "no state".
 */
export interface StateStore {
  /** What messages call this store, such as a file name. */
  readonly name?: string;
  /**
   * Tells this store from every other, as `name` need not. It holds no secret, and for a remote store it is the same on
   * every machine. Compare it; do not parse it.
   */
  readonly address?: string;
  /** True if `write` goes to another place than `read`, so that even an unchanged state must be written. */
  readonly writesElsewhere?: boolean;
  /** The local file in which an apply records each change at once. Without one, a crash leaves the last snapshot. */
  journalPath?(): string | undefined;
  /** Nothing if no state has been stored yet. */
  read(): Promise<string | undefined>;
  /** Replaces the whole state, or changes nothing. */
  write(text: string): Promise<void>;
  /** Given the state that is about to be replaced, once for each session that writes. */
  backUp?(text: string): Promise<void>;
  /** Does not wait. Without this method, each write is preceded by a read, and refused if the state has changed. */
  tryLock?(operation: string): Promise<LockAttempt>;
  /** Frees a lock that another run left behind, given the ID that a refusal shows. */
  forceUnlock?(id: string): Promise<void>;
}

/** The lock, or who has it. */
export type LockAttempt =
  | { readonly locked: true; release(): Promise<void> }
  | {
      readonly locked: false;
      /** Who has the lock, in words. */
      readonly holder?: string;
    };

/** A place for several states: one for each of Terraform's named workspaces. */
export interface Backend {
  /** True if it cannot list or create workspaces. `store` still gives a place of its own for every name. */
  readonly hasOneWorkspace?: boolean;
  /** True if no workspace is called "default", so another must be selected. */
  readonly lacksDefault?: boolean;
  /** For `init`: makes what the settings name, if that must exist before any state does. */
  prepare?(): Promise<void>;
  store(workspace: string): StateStore;
  /** The default workspace first, then the others by name. */
  workspaces(): Promise<readonly string[]>;
  /** `codec` is for a backend on which a workspace exists by having a state. */
  create(workspace: string, codec?: Codec): Promise<void>;
  remove(workspace: string): Promise<void>;
}

export const DEFAULT_WORKSPACE = "default";

/** A name becomes part of a path or a URL, so it may hold nothing that either would read as structure. */
export function isWorkspaceName(name: string): boolean {
  return /^[\w.~$&+=:@-]+$/.test(name) && name !== "." && name !== "..";
}
