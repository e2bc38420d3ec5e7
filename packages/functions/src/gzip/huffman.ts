import type { BitWriter } from "./bit-writer.ts";

interface Coin {
  readonly weight: number;
  readonly isPackage: boolean;
}

function packagesOf(coins: readonly Coin[]): Coin[] {
  return Array.from({ length: coins.length >> 1 }, (_, pair) => ({
    weight: (coins[2 * pair]?.weight ?? 0) + (coins[2 * pair + 1]?.weight ?? 0),
    isPackage: true,
  }));
}

/** The best code lengths of at most `limit` bits, by the package-merge algorithm. An unused symbol gets none. */
export function codeLengths(counts: readonly number[], limit: number): number[] {
  const leaves = counts
    .map((weight, symbol) => ({ weight, symbol, isPackage: false }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => a.weight - b.weight);
  if (leaves.length <= 2) return counts.map((count) => Math.min(count, 1));

  // The sorts are stable, and that settles ties as Terraform does: lower symbols first, packages before leaves.
  const levels: (readonly Coin[])[] = [leaves];
  while (levels.length < Math.min(limit, leaves.length - 1)) {
    levels.unshift([...packagesOf(levels[0] ?? []), ...leaves].sort((a, b) => a.weight - b.weight));
  }

  const lengths = counts.map(() => 0);
  let spent = 2 * leaves.length - 2;
  for (const level of levels) {
    const packages = level.slice(0, spent).filter((coin) => coin.isPackage).length;
    for (const { symbol } of leaves.slice(0, spent - packages)) lengths[symbol] = (lengths[symbol] ?? 0) + 1;
    spent = 2 * packages;
  }
  return lengths;
}

function reversed(code: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}

/** Writes symbols in the canonical code (RFC 1951, 3.2.2) that has these lengths. */
export function symbolWriter(out: BitWriter, lengths: readonly number[]): (symbol: number) => void {
  const codes = lengths.map(() => 0);
  for (let length = 1, code = 0; length <= 15; length++, code <<= 1) {
    for (const [symbol, own] of lengths.entries()) if (own === length) codes[symbol] = reversed(code++, length);
  }
  return (symbol) => out.write(codes[symbol] ?? 0, lengths[symbol] ?? 0);
}
