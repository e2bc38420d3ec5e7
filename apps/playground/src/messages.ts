// What the page and the worker say to each other. All of it is plain data.
import type { Contents } from "@planwalk/page/report/report.ts";
import type { PlanSummary } from "@planwalk/plans";

/** Texts by path, such as `site/main.tf`. */
export type Files = Readonly<Record<string, string>>;

/** All that outlives a job. The page holds it, so that the worker can be ended at any moment. */
export type World =
  /** Nothing is stored yet. `files`, if any, are applied first, to give an example a past. */
  | { readonly kind: "new"; readonly files?: Files }
  /** `text` is the state for people, with terminal colours. */
  | { readonly kind: "stored"; readonly state: string; readonly text: Excerpt<string> };

/** How many instances the page lists. */
export const MOST_LISTED = 300;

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

/** One root cause of deferrals. */
export interface Holdup {
  readonly subject: string;
  /** What of the subject cannot be worked out, such as "for_each". */
  readonly part: string;
  readonly unknowns: Excerpt<string>;
  readonly place?: Place;
  readonly waiting: Excerpt<string>;
}

export interface PlanReport extends Contents {
  readonly summary: PlanSummary;
  readonly applyable: boolean;
  readonly complete: boolean;
  readonly holdups: Excerpt<Holdup>;
  /** Lines with terminal colours. */
  readonly planText: Excerpt<string>;
}

export interface Report {
  readonly problems: Excerpt<Problem>;
  /** Absent after an error. */
  readonly plan?: PlanReport;
}
