// Comparing two values gives this tree, and printing reads only the tree. No sensitive value is ever put in it.

export type Edit = "keep" | "add" | "remove" | "update";

interface Node {
  readonly edit: Edit;
  /** This difference is why the object must be replaced. */
  readonly forces: boolean;
}

export interface Member {
  /** As it is printed. */
  readonly name: string;
  readonly diff: Diff;
}

export type Diff =
  | (Node & { readonly kind: "text"; readonly text: string })
  | (Node & { readonly kind: "sensitive"; readonly note?: string })
  /** One thing in place of another, where there is nothing to compare inside them. */
  | (Node & { readonly kind: "swap"; readonly before: Diff; readonly after: Diff })
  | (Node & { readonly kind: "heredoc"; readonly lines: readonly { readonly edit: Edit; readonly text: string }[] })
  | (Node & { readonly kind: "json"; readonly document: Diff })
  | (Node & { readonly kind: "sequence"; readonly items: readonly Diff[]; readonly ordered: boolean })
  | (Node & { readonly kind: "mapping"; readonly members: readonly Member[]; readonly noun: "attribute" | "element" });

export interface BlockDiff extends Node {
  /** Why the contents are not shown. */
  readonly withheld?: "sensitive" | "unknown";
  readonly attributes: readonly Member[];
  readonly blocks: readonly { readonly type: string; readonly label?: string; readonly diff: BlockDiff }[];
}

/** The edit of something that is absent on a side where it is undefined. */
export function editOf(before: unknown, after: unknown, differs: boolean): Edit {
  if (before === undefined) return after === undefined ? "keep" : "add";
  if (after === undefined) return "remove";
  return differs ? "update" : "keep";
}
