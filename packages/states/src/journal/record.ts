import type { InstanceAddress } from "@planwalk/addrs";
import type { StoredInstance } from "../state.ts";

export const JOURNAL_VERSION = 1;

interface ObjectPlace {
  /** The stack component whose state holds the object. Absent for a root module. */
  readonly component?: string;
  readonly address: InstanceAddress;
  readonly deposedKey?: string;
}

/** A provider is about to be asked to change an object. */
export interface JournalStart extends ObjectPlace {
  readonly kind: "start";
  /** With `invoke`, the address is an action's and `deposedKey` says what fired it. Its result has no instance. */
  readonly action: "create" | "update" | "delete" | "invoke";
}

/** All that the state now has at an address, so that deposing and creating are one record and replay is idempotent. */
export interface JournalResult extends ObjectPlace {
  readonly kind: "result";
  readonly instance: StoredInstance | undefined;
}

/** The start or the result of one call that changes an object. */
export type JournalEntry = JournalStart | JournalResult;

/** A snapshot that the journal's entries continue. */
export interface JournalBase {
  readonly kind: "base";
  readonly lineage: string;
  readonly serial: number;
  /** Of its text, since another writer may use the same serial. Release 0.1 gave one only before a write. */
  readonly digest?: string;
}

/** One line of a journal. */
export type JournalRecord = JournalEntry | JournalBase;
