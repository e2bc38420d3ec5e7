import type { ResourceMode } from "@planwalk/addrs";
import type { DialectName } from "@planwalk/configs/internal";
import type { Cause, DeferralReason, Run } from "@planwalk/deferring";
import type { SourceFile } from "@planwalk/diagnostics";
import type { Json } from "@planwalk/values";
import type { Action, ActionReason, OutputChange } from "../change.ts";
import type { Firing } from "../invocation.ts";
import type { Plan } from "../plan.ts";

// The payload of a saved plan: one line of JSON, a PlanRecord, and then the binary data that it points into.
// A change to these shapes needs a new format version.

/** A plan with all that a later process needs to check and apply it. */
export interface SavedPlan {
  readonly plan: Plan;
  /** The configuration as it was planned: apply does not read the folder again. */
  readonly modules: readonly { readonly path: string; readonly dir: string; readonly files: readonly SourceFile[] }[];
  /** With `serial`, tells whether the state has moved on. Absent if there was no state. */
  readonly lineage: string | undefined;
  readonly serial: number;
  readonly workspace: string;
  /** That of its files. By default Terraform's. */
  readonly dialect?: DialectName;
  /** Each way to name the place where the state is kept, if its store says. The plan is for that place only. */
  readonly stateAddresses?: readonly string[];
  readonly providerVersions: Readonly<Record<string, string>>;
}

/** A stretch of the binary data. */
export type Span = readonly [start: number, length: number];

/** A tuple is "t" and its items; an object is "o" and then names and values in turn. */
export type ContainerRecord = readonly ["t" | "o", ...ValueRecord[]];

/** Collections are the same, with their type ahead of their contents. */
export type CollectionRecord = readonly ["list" | "set" | "map", type: number, ...ValueRecord[]];

/** A value that describes itself, so that the types of objects need not be worked out. `type` indexes `types`. */
export type ValueRecord =
  | string
  | boolean
  | number
  | ContainerRecord
  | CollectionRecord
  | readonly ["sensitive", ValueRecord]
  /** An index into `leaves`: a null, an unknown, or a number that is not a safe integer. */
  | readonly [leaf: number];

export interface LeafRecord {
  readonly type: number;
  readonly msgpack: Span;
}

/** Attribute names, and index keys in brackets. */
export type PathRecord = readonly (string | readonly [ValueRecord])[];

export interface ChangeRecord {
  readonly address: string;
  readonly from?: string;
  readonly deposedKey?: string;
  /** An index into `providers`. */
  readonly provider: number;
  readonly action: Action;
  readonly reason?: ActionReason;
  readonly before: ValueRecord;
  /** Absent where it is `before` itself. */
  readonly after?: ValueRecord;
  readonly replacePaths?: readonly PathRecord[];
  readonly private?: Span;
  readonly beforeIdentity?: ValueRecord;
  readonly afterIdentity?: ValueRecord;
  readonly importing?: {
    readonly id?: string;
    readonly identity?: ValueRecord;
    readonly unknown?: boolean;
    readonly isSensitive?: boolean;
  };
  readonly isUnverified?: boolean;
  readonly keepsOldObject?: boolean;
  readonly triggers?: readonly string[];
}

/** An instance of the prior state whose only object has the `before` of a change for its value. */
export interface ImpliedObjectRecord {
  /** An index into `changes`, counted through all their lists. */
  readonly change: number;
  readonly status?: "tainted";
  readonly private?: Span;
  readonly identity?: ValueRecord;
  readonly dependencies?: readonly string[];
  readonly createBeforeDestroy?: true;
}

interface CauseRecord extends Omit<Cause, "range"> {
  /** `file` is an index into `files`. */
  readonly range?: { readonly file: number; readonly start: number; readonly end: number };
}

export interface RunRecord
  extends Pick<Run, "round" | "isComplete" | "refresh" | "replace" | "sharedEphemerals" | "owedActions"> {
  readonly unfinished?: { readonly instances: readonly string[]; readonly declarations: readonly string[] };
  readonly values: readonly (readonly [string, ValueRecord])[];
  readonly movedFrom: readonly (readonly [to: string, from: string])[];
}

export interface SchemaRecord {
  readonly provider: string;
  readonly mode: ResourceMode;
  readonly type: string;
  readonly schema: Json;
}

/** What many records share, and refer to by index. */
export interface Tables {
  readonly types: readonly Json[];
  readonly leaves: readonly LeafRecord[];
  readonly providers: readonly string[];
  readonly causes: readonly CauseRecord[];
  readonly files: readonly SourceFile[];
}

type PlainFacts = Pick<
  Plan,
  "mode" | "complete" | "errored" | "applyable" | "applyTimeVariables" | "checks" | "unread" | "invoked"
>;

/** The fields that are the same in a plan and in its record. */
export function plainFacts(facts: PlainFacts): PlainFacts {
  const { mode, complete, errored, applyable, applyTimeVariables, checks, unread, invoked } = facts;
  return { mode, complete, errored, applyable, applyTimeVariables, checks, unread, invoked };
}

export interface PlanRecord
  extends PlainFacts,
    Pick<SavedPlan, "lineage" | "serial" | "stateAddresses" | "workspace" | "dialect" | "providerVersions"> {
  readonly timestamp: number;
  /** Each is the JSON text of a list of ChangeRecords. */
  readonly changes: readonly Span[];
  readonly drift: readonly ChangeRecord[];
  readonly deferred: readonly {
    readonly reason: DeferralReason;
    readonly change: ChangeRecord;
    readonly causes: readonly number[];
    readonly atStake?: readonly string[];
  }[];
  readonly deferredModules: readonly { readonly address: string; readonly causes: readonly number[] }[];
  readonly outputs: readonly (Omit<OutputChange, "before" | "after"> & Record<"before" | "after", ValueRecord>)[];
  readonly relevantAttributes: readonly { readonly resource: string; readonly path: PathRecord }[];
  readonly variables: readonly (readonly [string, ValueRecord])[];
  readonly targets: readonly string[];
  /** Whether the targets are what the plan leaves out. */
  readonly excludes?: boolean;
  readonly replace: readonly string[];
  readonly owedReplacements: readonly string[];
  readonly invocations?: readonly {
    readonly address: string;
    readonly provider: string;
    readonly config: ValueRecord;
    readonly trigger?: Omit<Firing, "resource"> & { readonly resource: string };
    readonly isDeferred?: boolean;
  }[];
  readonly openings?: readonly { readonly address: string; readonly provider: string }[];
  readonly run?: RunRecord;
  readonly retiredProviders?: readonly string[];
  readonly fileDigests: readonly (readonly [path: string, digest: string])[];
  /** States are JSON texts of their own, because their numbers must stay exact. */
  readonly priorState: Span;
  /** The instances that `priorState` leaves out. */
  readonly impliedObjects: readonly ImpliedObjectRecord[];
  /** Without the instances that are the same in the prior state, as nearly all are. */
  readonly previousRunState: Span;
  /** The instances of the prior state that the previous run's did not have. */
  readonly newInPriorState: readonly string[];
  readonly schemas: readonly SchemaRecord[];
  readonly modules: readonly { readonly path: string; readonly dir: string; readonly files: readonly number[] }[];
  readonly tables: Tables;
}

export function schemaKey(provider: string, mode: ResourceMode, type: string): string {
  return `${provider} ${mode} ${type}`;
}
