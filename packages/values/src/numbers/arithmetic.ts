import {
  bitLength,
  exactProduct,
  exactSum,
  FULL_PRECISION,
  inRange,
  type Num,
  precisionOf,
  rounded,
  roundedQuotient,
  toBinary,
} from "./float.ts";
import { fromBigInt, toBigInt } from "./native.ts";
import { toText } from "./print.ts";

export function sign(n: Num): number {
  if (typeof n === "number") return n > 0 ? 1 : n < 0 ? -1 : 0;
  return n.mantissa < 0n ? -1 : 1;
}

export function isInfinite(n: Num): boolean {
  return n === Infinity || n === -Infinity;
}

export function isInteger(n: Num): boolean {
  return typeof n === "number" ? Number.isFinite(n) : n.exponent >= 0;
}

export function negate(n: Num): Num {
  return typeof n === "number" ? -n : { mantissa: -n.mantissa, exponent: n.exponent, precision: n.precision };
}

export function abs(n: Num): Num {
  return typeof n === "number" ? Math.abs(n) : sign(n) < 0 ? negate(n) : n;
}

export function floor(n: Num): Num {
  if (typeof n === "number") return n === 0 ? 0 : n;
  return n.exponent >= 0 ? n : fromBigInt(n.mantissa >> BigInt(-n.exponent), n.precision);
}

export function ceil(n: Num): Num {
  const result = negate(floor(negate(n)));
  return result === 0 ? 0 : result;
}

/** Where a zero or an infinity takes part, only the other operand's sign matters, and doubles give the answer. */
function standIn(n: Num): number {
  return typeof n === "number" ? n : sign(n);
}

function unlessNaN(double: number): number | undefined {
  return Number.isNaN(double) ? undefined : double;
}

function isExtreme(n: Num): boolean {
  return n === 0 || isInfinite(n);
}

function widest(a: Num, b: Num): number {
  return Math.max(precisionOf(a), precisionOf(b));
}

/** Compares exactly, giving -1, 0 or 1. */
export function compare(a: Num, b: Num): number {
  if ((typeof a === "number" && typeof b === "number") || isInfinite(a) || isInfinite(b)) {
    return standIn(a) < standIn(b) ? -1 : standIn(a) > standIn(b) ? 1 : 0;
  }
  const difference = exactSum(toBinary(a), toBinary(negate(b))).mantissa;
  return difference < 0n ? -1 : difference > 0n ? 1 : 0;
}

/** Fractions are equal when they print alike, so that a provider's 0.1 is the 0.1 of the source text. */
export function equal(a: Num, b: Num): boolean {
  if (typeof a === "number" || typeof b === "number") return a === b;
  if (isInteger(a) || isInteger(b)) return a.exponent === b.exponent && a.mantissa === b.mantissa;
  return toText(a) === toText(b);
}

export function add(a: Num, b: Num, precision = widest(a, b)): Num | undefined {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  if (isInfinite(a) || isInfinite(b)) return unlessNaN(standIn(a) + standIn(b));
  return inRange(rounded(exactSum(toBinary(a), toBinary(b)), precision));
}

export function subtract(a: Num, b: Num, precision = widest(a, b)): Num | undefined {
  return add(a, negate(b), precision);
}

/** A product takes the bits that it needs, up to the full precision, however narrow its operands are. */
export function multiply(a: Num, b: Num, precision = widest(a, b)): Num | undefined {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b;
  if (isExtreme(a) || isExtreme(b)) return unlessNaN(standIn(a) * standIn(b));
  const product = rounded(exactProduct(toBinary(a), toBinary(b)), FULL_PRECISION);
  if (typeof product === "number") return product;
  return inRange({ ...product, precision: Math.max(precision, bitLength(product.mantissa)) });
}

export function divide(a: Num, b: Num, precision = widest(a, b)): Num | undefined {
  if (isExtreme(a) || isExtreme(b)) return unlessNaN(standIn(a) / standIn(b));
  if (typeof a === "number" && typeof b === "number" && a % b === 0) return a / b;
  return inRange(roundedQuotient(toBinary(a), toBinary(b), precision));
}

/** `a - b * truncate(a / b)`, rounded at each step. A zero divisor leaves `a`. */
export function modulo(a: Num, b: Num, precision = precisionOf(a)): Num | undefined {
  if (b === 0) return a;
  if (isInfinite(a) || isInfinite(b)) return undefined;
  if (a === 0) return sign(b) > 0 ? a : 0;
  if (typeof a === "number" && typeof b === "number") return a % b || 0;
  const quotient = divide(a, b, Math.max(precision, precisionOf(b)));
  if (quotient === undefined) return undefined;
  const times = rounded({ mantissa: toBigInt(quotient), exponent: 0 }, precision);
  return subtract(a, rounded(exactProduct(toBinary(b), toBinary(times)), precision), precision);
}
