/** A coin is twice its weight, and one more if it is a leaf, so that a package comes before a leaf of the same weight. */
function withPackages(leaves: Int32Array, coins: Int32Array): Int32Array {
  const level = new Int32Array(leaves.length + (coins.length >> 1));
  level.set(leaves);
  for (let pair = 0; pair < coins.length >> 1; pair++) {
    level[leaves.length + pair] = ((coins[2 * pair] ?? 0) & ~1) + ((coins[2 * pair + 1] ?? 0) & ~1);
  }
  return level.sort();
}

/** The best code lengths of at most `limit` bits, by the package-merge algorithm. An unused symbol gets none. */
export function codeLengths(counts: readonly number[], limit: number): number[] {
  // The sort is stable, and that settles ties as Terraform does: lower symbols first.
  const used = [...counts.keys()]
    .filter((symbol) => counts[symbol])
    .sort((a, b) => (counts[a] ?? 0) - (counts[b] ?? 0));
  if (used.length <= 2) return counts.map((count) => Math.min(count, 1));

  const leaves = Int32Array.from(used, (symbol) => 2 * (counts[symbol] ?? 0) + 1);
  const levels: Int32Array[] = [leaves];
  while (levels.length < Math.min(limit, used.length - 1)) levels.unshift(withPackages(leaves, levels[0] ?? leaves));

  const lengths = counts.map(() => 0);
  let spent = 2 * used.length - 2;
  for (const level of levels) {
    const spentLeaves = level.subarray(0, spent).reduce((count, coin) => count + (coin & 1), 0);
    for (const symbol of used.slice(0, spentLeaves)) lengths[symbol] = (lengths[symbol] ?? 0) + 1;
    spent = 2 * (spent - spentLeaves);
  }
  return lengths;
}

function reversed(code: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}

/** The canonical code (RFC 1951, 3.2.2) that has these lengths, with each symbol's bits in the order of writing. */
export function canonicalCodes(lengths: readonly number[]): number[] {
  const codes = lengths.map(() => 0);
  for (let length = 1, code = 0; length <= 15; length++, code <<= 1) {
    for (let at = lengths.indexOf(length); at >= 0; at = lengths.indexOf(length, at + 1)) {
      codes[at] = reversed(code++, length);
    }
  }
  return codes;
}
