import { type Binary, bitLength, magnitude, type Num, precisionOf, toBinary } from "./float.ts";

/** 0.`digits` × 10^`point`, without a sign. The digits neither start nor end with a zero. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

function trimmed(digits: string, point: number): Decimal {
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return { digits: digits.slice(0, end), point: end === 0 ? 1 : point };
}

export function exactDecimal({ mantissa, exponent }: Binary): Decimal {
  const bits = magnitude(mantissa);
  const digits = String(exponent >= 0 ? bits << BigInt(exponent) : bits * 5n ** BigInt(-exponent));
  return trimmed(digits, digits.length + Math.min(exponent, 0));
}

function cut({ digits, point }: Decimal, length: number, upward: boolean): Decimal {
  const kept = digits.slice(0, length);
  if (!upward) return trimmed(kept, point);
  const raised = String(BigInt(kept) + 1n);
  return trimmed(raised, point + raised.length - kept.length);
}

/** Rounds to `length` digits, ties to even. */
export function roundDecimal(decimal: Decimal, length: number): Decimal {
  if (length >= decimal.digits.length) return decimal;
  if (length < 0) return trimmed("", 0);
  const dropped = decimal.digits.slice(length);
  const endsOdd = Number(decimal.digits.charAt(length - 1)) % 2 === 1;
  return cut(decimal, length, dropped === "5" ? endsOdd : dropped > "5");
}

/** The fewest digits that lie within half a unit in the last place of `finite`, and so read back as it. */
export function shortestDecimal(finite: Num): Decimal {
  const binary = toBinary(finite);
  const exact = exactDecimal(binary);
  if (typeof finite === "number") return exact;

  const padding = precisionOf(finite) + 1 - bitLength(binary.mantissa);
  const halves = magnitude(binary.mantissa) << BigInt(padding);
  const exponent = binary.exponent - padding;
  const below = exactDecimal({ mantissa: halves - 1n, exponent }).digits;
  const above = exactDecimal({ mantissa: halves + 1n, exponent }).digits;
  const winsTies = (halves & 2n) === 0n;

  for (let length = 1; length <= exact.digits.length; length++) {
    const digit = Number(exact.digits.charAt(length - 1));
    const low = Number(below.charAt(length - 1));
    const high = Number(above.charAt(length - 1));
    const fitsDown = digit !== low || (winsTies && length === below.length);
    const fitsUp = digit !== high && (winsTies || high - digit > 1 || length < above.length);
    if (fitsDown && fitsUp) return roundDecimal(exact, length);
    if (fitsDown || fitsUp) return cut(exact, length, fitsUp);
  }
  return exact;
}
