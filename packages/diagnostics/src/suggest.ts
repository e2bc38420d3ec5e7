const MOST_EDITS = 2;

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replacing = (above[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row.push(Math.min(replacing, (above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1));
    }
    above = row;
  }
  return above[b.length] ?? 0;
}

/** ` Did you mean "name"?` to append to a detail, or nothing when no candidate is near. */
export function didYouMean(written: string, candidates: Iterable<string>): string {
  let nearest: string | undefined;
  let fewestEdits = Math.min(MOST_EDITS + 1, written.length);
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - written.length) > MOST_EDITS) continue;
    const edits = editDistance(written, candidate);
    if (edits > 0 && edits < fewestEdits) {
      nearest = candidate;
      fewestEdits = edits;
    }
  }
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}
