import { type Mark, type Marks, NO_MARKS, unionMarks } from "./mark.ts";
import { container, remarked, typeIfKnown } from "./node.ts";
import { isMapping, partsOf, type Value } from "./value.ts";

export function hasMark(value: Value, mark: Mark): boolean {
  return value.marks.length > 0 && value.marks.includes(mark);
}

/** Whether the value, or anything inside it, has the mark. */
export function containsMark(value: Value, mark: Mark): boolean {
  return value.deepMarks.length > 0 && value.deepMarks.includes(mark);
}

/** Adds to the value's own marks. */
export function withMarks<V extends Value>(value: V, marks: Marks): V {
  if (marks.length === 0) return value;
  const own = unionMarks(value.marks, marks);
  return own === value.marks ? value : remarked(value, own, unionMarks(value.deepMarks, marks));
}

/** Takes off the value's own marks, and leaves those inside it. */
export function withoutMarks<V extends Value>(value: V): V {
  if (value.marks.length === 0) return value;
  let inner = NO_MARKS;
  for (const part of partsOf(value)) inner = unionMarks(inner, part.deepMarks);
  return remarked(value, NO_MARKS, inner);
}

/** Takes off, at every depth, all marks or `only` some. */
export function withoutMarksDeep(value: Value, only?: (mark: Mark) => boolean): Value {
  if (value.deepMarks.length === 0 || (only && !value.deepMarks.some(only))) return value;
  const kept = only ? value.marks.filter((mark) => !only(mark)) : NO_MARKS;
  if (value.kind === "list" || value.kind === "tuple") {
    const items = value.items.map((item) => withoutMarksDeep(item, only));
    return container(value.kind, items, typeIfKnown(value), kept);
  }
  if (!isMapping(value)) return remarked(value, kept, kept);
  const entries = new Map<string, Value>();
  for (const [key, part] of value.entries) entries.set(key, withoutMarksDeep(part, only));
  return container(value.kind, entries, typeIfKnown(value), kept);
}
