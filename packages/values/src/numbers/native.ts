import { bitLength, DOUBLE_PRECISION, FULL_PRECISION, type Num, rounded, toBinary } from "./float.ts";

const SMALLEST_DOUBLE_EXPONENT = -1074;

/** Keeps a double's 53 bits of precision, so that 0.1 prints as 0.1. */
export function fromDouble(double: number): Num {
  if (Number.isNaN(double)) throw new RangeError("NaN is not a number of the language.");
  if (Number.isSafeInteger(double) || !Number.isFinite(double)) return double;
  let scaled = double;
  let exponent = 0;
  for (; !Number.isInteger(scaled); exponent -= 32) scaled *= 2 ** 32;
  return rounded({ mantissa: BigInt(scaled), exponent }, DOUBLE_PRECISION);
}

/** Exact: the precision grows to fit. */
export function fromBigInt(integer: bigint, leastPrecision = FULL_PRECISION): Num {
  const double = Number(integer);
  if (Number.isSafeInteger(double)) return double;
  return rounded({ mantissa: integer, exponent: 0 }, Math.max(leastPrecision, bitLength(integer)));
}

export function toDouble(n: Num): number {
  if (typeof n === "number") return n;
  const available = n.exponent + bitLength(n.mantissa) - SMALLEST_DOUBLE_EXPONENT;
  const { mantissa, exponent } = toBinary(rounded(n, Math.max(1, Math.min(available, DOUBLE_PRECISION))));
  // In two steps, because a power of two may be out of range when the result is not.
  const half = exponent >> 1;
  return Number(mantissa) * 2 ** half * 2 ** (exponent - half);
}

/** Drops the fraction of a finite number. */
export function toBigInt(n: Num): bigint {
  const { mantissa, exponent } = toBinary(n);
  return exponent >= 0 ? mantissa << BigInt(exponent) : mantissa / (1n << BigInt(-exponent));
}
