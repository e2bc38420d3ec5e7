const MOST_EDITS = 2;
/** So that a mistake in each of many declarations costs no more than their number. */
const MOST_CANDIDATES = 3000;

/** Whether so many edits turn the rest of one text into the rest of the other. */
function isWithin(edits: number, a: string, b: string, fromA = 0, fromB = 0): boolean {
  if (Math.abs(a.length - fromA - (b.length - fromB)) > edits) return false;
  let [i, j] = [fromA, fromB];
  for (; i < a.length && a.charCodeAt(i) === b.charCodeAt(j); i++) j++;
  if (i >= a.length || j >= b.length) return true;
  const left = edits - 1;
  return (
    left >= 0 &&
    (isWithin(left, a, b, i + 1, j + 1) || isWithin(left, a, b, i + 1, j) || isWithin(left, a, b, i, j + 1))
  );
}

/** ` Did you mean "name"?` to append to a detail, or nothing when no candidate is near. */
export function didYouMean(written: string, candidates: Iterable<string>): string {
  let nearest: string | undefined;
  let edits = Math.min(MOST_EDITS, written.length - 1);
  let tried = 0;
  for (const candidate of candidates) {
    if (edits < 1 || ++tried > MOST_CANDIDATES) break;
    for (; edits > 0 && candidate !== written && isWithin(edits, written, candidate); edits--) nearest = candidate;
  }
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}
