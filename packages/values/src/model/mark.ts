export interface DeprecationMark {
  readonly kind: "deprecated";
  readonly message: string;
  readonly origin: string;
}

/** A fact about a value that whatever is computed from it inherits. Marks are compared by identity. */
export type Mark = "sensitive" | "ephemeral" | DeprecationMark;
/** What a value is marked as, such as sensitive. */
export type Marks = readonly Mark[];

export const NO_MARKS: Marks = [];

/** Gives back `a` itself when `b` adds nothing. */
export function unionMarks(a: Marks, b: Marks): Marks {
  if (b.length === 0 || a === b) return a;
  if (a.length === 0) return b;
  let union = a;
  for (const mark of b) if (!a.includes(mark)) union = [...union, mark];
  return union;
}

/** Whether a value with these marks must not be shown. */
export function hasSecretMark(marks: Marks): boolean {
  return marks.includes("sensitive") || marks.includes("ephemeral");
}
