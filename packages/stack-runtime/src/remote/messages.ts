import type { Diagnostic } from "@planwalk/diagnostics";
import type { RefreshProgress } from "@planwalk/engine/internal";
import { type Mark, transform, type Value, withMarks, withoutMarks } from "@planwalk/values/internal";
import type { ProviderSettings } from "../providers/connect.ts";
import type { PlanRequest } from "../runner.ts";

/** Sends a message to the other side, and gives its answer. */
export type Ask = (message: Uint8Array) => Promise<Uint8Array>;

/** The coordinator's end of a way to workers, such as `@planwalk/temporal` gives. */
export interface Workers {
  /** Gives what the worker's handler returned, also after the signal, and rejects if the worker was lost. */
  run(job: {
    /** The address of the component instance. */
    readonly component: string;
    readonly request: Uint8Array;
    readonly mayRetry: boolean;
    readonly signal: AbortSignal | undefined;
    /** For what the worker asks while it works. */
    readonly answer: Ask;
  }): Promise<Uint8Array>;
}

/** The worker's end. */
export type JobHandler = (
  request: Uint8Array,
  context: { readonly ask: Ask; readonly signal: AbortSignal },
) => Promise<Uint8Array>;

export interface Basis {
  /** Of the files, the providers' versions and the release of Planwalk. */
  readonly fingerprint: string;
  readonly deployment: string;
  readonly parallelism?: number | undefined;
}

type PlanFacts = Pick<PlanRequest, "mode" | "refresh" | "deferredBy" | "forget" | "dependencyPending">;

/** Its first plan carries the variables, and for planning the state, the run and the addresses. The second is to be applied. */
export interface Job extends Basis {
  readonly component: string;
  /** An index into the configuration's modules. */
  readonly module: number;
  readonly planning?: PlanFacts;
}

export interface Ending {
  readonly diagnostics: readonly Diagnostic[];
}

export interface News {
  readonly kind: "news";
  /** Lines of a journal. The worker goes on only when they are safe. */
  readonly entries: readonly string[];
  /** The engine's, with their addresses as text and without values. */
  readonly events: readonly { readonly address: string }[];
  readonly refreshes: readonly RefreshProgress[];
}

export type Question = News | { readonly kind: "provider"; readonly address: string; readonly onlyDeletes: boolean };

/** A plan carries the configuration, as the variable "config". */
export interface ProviderAnswer extends Ending {
  readonly settings?: Omit<ProviderSettings, "source" | "config">;
}

/** A saved plan takes no ephemeral value, so that mark gives way to others. */
export function withoutEphemeralMarks(value: Value, instead: readonly Mark[]): Value {
  return transform(value, (part) =>
    part.marks.includes("ephemeral")
      ? withMarks(withoutMarks(part), [...part.marks.filter((mark) => mark !== "ephemeral"), ...instead])
      : part,
  );
}
