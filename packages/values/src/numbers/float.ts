/** The bits of a number that was written in source text or JSON. */
export const FULL_PRECISION = 512;
/** The bits of a count, a length or a provider's integer. */
export const INTEGER_PRECISION = 64;
export const DOUBLE_PRECISION = 53;
/** Beyond this power of two a number could not be printed in reasonable time. */
export const LARGEST_SCALE = 2 ** 20;

/** Exactly `mantissa` × 2^`exponent`. */
export interface Binary {
  readonly mantissa: bigint;
  readonly exponent: number;
}

/** A finite number that is not a safe integer. Its mantissa is odd, and has at most `precision` bits. */
export interface BigFloat extends Binary {
  readonly precision: number;
}

/** A JavaScript number is always a safe integer, negative zero or an infinity. */
export type Num = number | BigFloat;

export function magnitude(integer: bigint): bigint {
  return integer < 0n ? -integer : integer;
}

export function bitLength(integer: bigint): number {
  const hex = magnitude(integer).toString(16);
  return (hex.length - 1) * 4 + 32 - Math.clz32(Number.parseInt(hex.charAt(0), 16));
}

export function precisionOf(n: Num): number {
  return typeof n === "number" ? FULL_PRECISION : n.precision;
}

export function toBinary(finite: Num): Binary {
  return typeof finite === "number" ? { mantissa: BigInt(finite), exponent: 0 } : finite;
}

/** The nearest number of `precision` bits, ties to even. */
export function rounded({ mantissa, exponent }: Binary, precision: number): Num {
  if (mantissa === 0n) return 0;
  let bits = magnitude(mantissa);
  const excess = Math.max(bitLength(bits) - precision, 0);
  if (excess > 0) {
    const dropped = BigInt.asUintN(excess, bits);
    const half = 1n << BigInt(excess - 1);
    bits >>= BigInt(excess);
    if (dropped > half || (dropped === half && (bits & 1n) === 1n)) bits += 1n;
  }
  const zeros = bitLength(bits & -bits) - 1;
  const odd = (mantissa < 0n ? -bits : bits) >> BigInt(zeros);
  const scale = exponent + excess + zeros;
  if (scale >= 0 && scale + bitLength(odd) <= DOUBLE_PRECISION) return Number(odd) * 2 ** scale;
  return { mantissa: odd, exponent: scale, precision };
}

export function inRange(n: Num): Num | undefined {
  return typeof n === "number" || Math.abs(n.exponent) <= LARGEST_SCALE ? n : undefined;
}

export function exactSum(a: Binary, b: Binary): Binary {
  const exponent = Math.min(a.exponent, b.exponent);
  const mantissa = (a.mantissa << BigInt(a.exponent - exponent)) + (b.mantissa << BigInt(b.exponent - exponent));
  return { mantissa, exponent };
}

export function exactProduct(a: Binary, b: Binary): Binary {
  return { mantissa: a.mantissa * b.mantissa, exponent: a.exponent + b.exponent };
}

export function roundedQuotient(a: Binary, b: Binary, precision: number): Num {
  const shift = Math.max(precision + 2 + bitLength(b.mantissa) - bitLength(a.mantissa), 0);
  const dividend = magnitude(a.mantissa) << BigInt(shift);
  const divisor = magnitude(b.mantissa);
  // One more bit records a remainder, so that a near tie is not taken for a tie.
  const bits = ((dividend / divisor) << 1n) | (dividend % divisor === 0n ? 0n : 1n);
  const mantissa = a.mantissa < 0n === b.mantissa < 0n ? bits : -bits;
  return rounded({ mantissa, exponent: a.exponent - b.exponent - shift - 1 }, precision);
}
