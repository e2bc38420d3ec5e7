// `log` and `pow` end up in plans and states with all their digits, and JavaScript's versions often differ from
// Terraform's in the last one. So these must give Go's exact bits: they follow its math package on x86-64, whose
// logarithm comes from fdlibm. See NOTICE.

const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
/** The minimax series for the logarithm near 1 (fdlibm's), split into its odd and even terms. */
const LOG_ODD = [0.14798198605116586, 0.1818357216161805, 0.2857142874366239, 0.6666666666666735];
const LOG_EVEN = [0.15313837699209373, 0.22222198432149784, 0.3999999999940942];

/** A positive number as `fraction * 2 ** exponent`, with the fraction in [0.5, 1). */
interface Scaled {
  readonly fraction: number;
  readonly exponent: number;
}

function timesPowerOfTwo(x: number, exponent: number): number {
  // In two steps, because the power alone may lie outside the range of a double.
  const half = Math.trunc(exponent / 2);
  return x * 2 ** half * 2 ** (exponent - half);
}

function scaled(x: number): Scaled {
  let exponent = Math.floor(Math.log2(x));
  while (timesPowerOfTwo(x, -exponent) >= 1) exponent++;
  return { fraction: timesPowerOfTwo(x, -exponent), exponent };
}

export function logarithm(x: number): number {
  if (!(x > 0 && x < Infinity)) return Math.log(x);
  const { fraction, exponent } = scaled(x);
  const [f, k] = fraction < Math.SQRT1_2 ? [fraction * 2 - 1, exponent - 1] : [fraction - 1, exponent];
  const s = f / (2 + f);
  const square = s * s;
  const series = (terms: number[]) => terms.reduce((sum, term) => sum * (square * square) + term);
  const tail = square * series(LOG_ODD) + square * square * series(LOG_EVEN);
  const halfSquare = 0.5 * f * f;
  return k * LN2_HIGH - (halfSquare - (s * (halfSquare + tail) + k * LN2_LOW) - f);
}

/** `a * b + c` with one rounding, by carrying the errors of the product and the sum along. */
function fusedMultiplyAdd(a: number, b: number, c: number): number {
  const upperHalf = (x: number) => 134217729 * x - (134217729 * x - x);
  const [aHigh, bHigh] = [upperHalf(a), upperHalf(b)];
  const [aLow, bLow] = [a - aHigh, b - bHigh];
  const product = a * b;
  const productError = aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
  const sum = product + c;
  const sumError = product - (sum - (sum - product)) + (c - (sum - product));
  return sum + (sumError + productError);
}

function roundHalfToEven(x: number): number {
  return Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
}

const LN2_PARTS = [0.693147180559663, 2.8235290563031577e-13];
const FACTORIALS = [40320, 5040, 720, 120, 24, 6, 2, 1];

/** Sums Taylor's series at a sixteenth of the reduced argument, and squares the result four times. */
function exponential(x: number): number {
  const k = roundHalfToEven(x * Math.LOG2E);
  const r = LN2_PARTS.reduce((rest, part) => fusedMultiplyAdd(-k, part, rest), x) / 16;
  let excess = r * FACTORIALS.reduce((sum, factorial) => fusedMultiplyAdd(sum, r, 1 / factorial), 0);
  for (let squarings = 0; squarings < 3; squarings++) excess *= excess + 2;
  return timesPowerOfTwo(fusedMultiplyAdd(excess, excess + 2, 1), k);
}

/** For a positive base: the fractional power through the logarithm, times the whole one by repeated squaring. */
function positivePower(base: number, y: number): number {
  const size = Math.abs(y);
  let whole = size % 1 > 0.5 ? Math.ceil(size) : Math.floor(size);
  let product = whole === size ? 1 : exponential((size - whole) * logarithm(base));
  let scale = 0;
  for (let square = scaled(base); whole > 0; whole = Math.floor(whole / 2)) {
    if (Math.abs(square.exponent) > 4096) return square.exponent > 0 === y > 0 ? Infinity : 0;
    if (whole % 2 === 1) {
      product *= square.fraction;
      scale += square.exponent;
    }
    const next = scaled(square.fraction * square.fraction);
    square = { fraction: next.fraction, exponent: next.exponent + 2 * square.exponent };
  }
  return y < 0 ? timesPowerOfTwo(1 / product, -scale) : timesPowerOfTwo(product, scale);
}

export function power(x: number, y: number): number {
  if (x === 1 || (x === -1 && !Number.isFinite(y))) return 1;
  if (x === 0 || !Number.isFinite(x) || !Number.isFinite(y)) return x ** y;
  if (Math.abs(y) === 0.5) return y > 0 ? Math.sqrt(x) : 1 / Math.sqrt(x);
  if (x < 0 && !Number.isInteger(y)) return Number.NaN;
  return (x < 0 && y % 2 !== 0 ? -1 : 1) * positivePower(Math.abs(x), y);
}
