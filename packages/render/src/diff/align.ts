import { hashOf, identical, type Value } from "@planwalk/values/internal";
import { diffArrays } from "diff";

/** An item of the old sequence and its counterpart in the new one, with its position in the new, or else in the old. */
export interface Pair<T> {
  readonly before?: T;
  readonly after?: T;
  readonly index: number;
}

// The search for the fewest edits is quadratic in their number. Beyond this it gives up, and all counts as changed.
const MOST_EDITS = 1000;

/** Lines two sequences up by their common items. Of the rest, those that take each other's place pair if `alike`. */
export function align<T>(
  before: readonly T[],
  after: readonly T[],
  same: (a: T, b: T) => boolean,
  alike: (a: T, b: T) => boolean = () => false,
): Pair<T>[] {
  const options = { comparator: same, maxEditLength: MOST_EDITS };
  const runs = before.length > 0 && after.length > 0 ? diffArrays([...before], [...after], options) : undefined;
  const pairs: Pair<T>[] = [];
  let old = 0;
  let fresh = 0;
  const catchUp = (oldEnd: number, freshEnd: number) => {
    while (old < oldEnd && fresh < freshEnd && alike(before[old] as T, after[fresh] as T)) {
      pairs.push({ before: before[old++], after: after[fresh], index: fresh++ });
    }
    while (old < oldEnd) pairs.push({ before: before[old], index: old++ });
    while (fresh < freshEnd) pairs.push({ after: after[fresh], index: fresh++ });
  };
  let removed = 0;
  let added = 0;
  for (const run of runs ?? []) {
    if (run.removed) removed += run.count;
    else if (run.added) added += run.count;
    else {
      catchUp(old + removed, fresh + added);
      removed = added = 0;
      for (let left = run.count; left > 0; left--) {
        pairs.push({ before: before[old++], after: after[fresh], index: fresh++ });
      }
    }
  }
  catchUp(before.length, after.length);
  return pairs;
}

function sameValue(a: Value, b: Value): boolean {
  return a === b || (hashOf(a) === hashOf(b) && identical(a, b));
}

export function alignLists(before: readonly Value[], after: readonly Value[]): Pair<Value>[] {
  if (before.length === after.length)
    return after.map((item, index) => ({ before: before[index], after: item, index }));
  return align(before, after, sameValue, (a, b) => a.kind === "object" && b.kind === "object");
}

/** The members of a set have no identity but their value, so one that changes is removed and added. */
export function alignSets(before: readonly Value[], after: readonly Value[]): Pair<Value>[] {
  const byHash = new Map<string | number, Value[]>();
  for (const item of before.length > 0 ? after : []) {
    const bucket = byHash.get(hashOf(item)) ?? [];
    bucket.push(item);
    byHash.set(hashOf(item), bucket);
  }
  const pairs: Pair<Value>[] = before.map((item, index) => ({
    before: item,
    after: byHash.get(hashOf(item))?.find((candidate) => identical(candidate, item)),
    index,
  }));
  const matched = new Set(pairs.map((pair) => pair.after));
  return pairs.concat(after.flatMap((item, index) => (matched.has(item) ? [] : [{ after: item, index }])));
}
