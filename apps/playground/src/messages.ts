// What the page and the worker say to each other. All of it is plain data.
import type { PlanSummary } from "@planwalk/plans";

/** Texts by path, such as `site/main.tf`. */
export type Files = Readonly<Record<string, string>>;

/** All that outlives a job. The page holds it, so that the worker can be ended at any moment. */
export type World =
  /** Nothing is stored yet. `files`, if any, are applied first, to give an example a past. */
  { readonly kind: "new"; readonly files?: Files } | { readonly kind: "stored"; readonly state: string };

export interface Job {
  readonly action: "plan" | "apply" | "converge";
  readonly files: Files;
  readonly world: World;
}

export type Reply =
  | { readonly kind: "planned"; readonly world: World; readonly report: Report }
  | { readonly kind: "applied"; readonly world: World; readonly round: Round }
  | { readonly kind: "done"; readonly problems: readonly Problem[] };

export interface Round {
  readonly summary: PlanSummary;
  readonly failed: boolean;
}

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export interface Problem {
  readonly severity: "error" | "warning";
  readonly summary: string;
  readonly detail: string;
  readonly place?: Place;
}

/** The start of a list that may be too long to show. */
export interface Excerpt<Item> {
  readonly items: readonly Item[];
  readonly omitted: number;
}

export type Status = "create" | "update" | "replace" | "destroy" | "forget" | "read" | "unchanged" | "deferred";

export interface Instance {
  readonly address: string;
  readonly status: Status;
}

/** One root cause of deferrals. */
export interface Holdup {
  readonly subject: string;
  /** What of the subject cannot be worked out, such as "for_each". */
  readonly part: string;
  readonly unknowns: Excerpt<string>;
  readonly place?: Place;
  readonly waiting: Excerpt<string>;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
  readonly address: string;
  readonly title: string;
  readonly rows: readonly { readonly status: Status; readonly text: string }[];
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  /** `from` depends on `to`; the points run from `to`. */
  readonly arrows: readonly { readonly from: string; readonly to: string; readonly points: readonly Point[] }[];
}

export interface PlanReport {
  readonly summary: PlanSummary;
  readonly applyable: boolean;
  readonly complete: boolean;
  readonly instances: Excerpt<Instance>;
  readonly holdups: Excerpt<Holdup>;
  /** Lines with terminal colours. */
  readonly planText: Excerpt<string>;
  readonly stateText: Excerpt<string>;
  /** Absent if the graph is too large to lay out. */
  readonly drawing?: Drawing;
}

export interface Report {
  readonly problems: Excerpt<Problem>;
  /** Absent after an error. */
  readonly plan?: PlanReport;
}
