// What the views are given. All of it is plain data, and none of it is a secret.
import type { Link } from "@planwalk/explain";

export const STATUSES = [
  "destroy",
  "replace",
  "forget",
  "update",
  "create",
  "read",
  "move",
  "import",
  "deferred",
  "unchanged",
] as const;
export type Status = (typeof STATUSES)[number];

export interface Instance {
  readonly address: string;
  readonly status: Status;
  /** The address of its block, and the names of the module calls on the way there. */
  readonly block: string;
  readonly calls: readonly string[];
  /** What tells it from the other instances of its block. */
  readonly keys: string;
  /** With terminal colours. */
  readonly diff?: string;
  /** The first link of its chain. */
  readonly why?: number;
}

/** `from` depends on `to`. */
export interface Edge {
  readonly from: string;
  readonly to: string;
}

export interface Contents {
  readonly instances: readonly Instance[];
  readonly links: readonly Link[];
  /** Between blocks. */
  readonly edges: readonly Edge[];
}

export interface PageReport extends Contents {
  readonly name: string;
  /** The counts, drift, deferrals and outputs, with terminal colours. */
  readonly summary: string;
}
