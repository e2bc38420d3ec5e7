import { FULL_PRECISION, inRange, LARGEST_SCALE, type Num, rounded, roundedQuotient } from "./float.ts";

const SMALL_INTEGER = /^-?\d{1,15}$/;
const INFINITY = /^[+-]?[Ii]nf$/;
const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+)|[pP]([+-]?\d+))?$/;

/** Reads what `tonumber` reads: decimal digits, an exponent of ten (`e`) or two (`p`), or `Inf`. */
export function parse(text: string): Num | undefined {
  if (SMALL_INTEGER.test(text)) return Number(text);
  if (INFINITY.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  const [, sign, whole = "", fraction = "", powerOfTen = "0", powerOfTwo = "0"] = DECIMAL.exec(text) ?? [];
  // Millions of digits would take seconds to read, only to be out of range.
  if ((whole === "" && fraction === "") || whole.length + fraction.length > LARGEST_SCALE) return undefined;

  const mantissa = BigInt(sign + whole + fraction);
  if (mantissa === 0n) return sign === "-" ? -0 : 0;
  const tens = Number(powerOfTen) - fraction.length;
  const exponent = tens + Number(powerOfTwo);
  if (Math.max(Math.abs(tens), Math.abs(exponent)) > LARGEST_SCALE) return undefined;
  const fives = 5n ** BigInt(Math.abs(tens));
  return inRange(
    tens >= 0
      ? rounded({ mantissa: mantissa * fives, exponent }, FULL_PRECISION)
      : roundedQuotient({ mantissa, exponent }, { mantissa: fives, exponent: 0 }, FULL_PRECISION),
  );
}

/** Terraform keeps a binary exponent in 32 bits, and takes text with a larger one for no number. */
const LARGEST_EXPONENT = 2 ** 31;

/** Of text that `parse` does not read: whether it is a number all the same. */
export function isPastLimit(text: string): boolean {
  const [, , whole = "", fraction = "", powerOfTen, powerOfTwo = "0"] = DECIMAL.exec(text) ?? [];
  return whole + fraction !== "" && Math.abs(Number(powerOfTen ?? powerOfTwo)) < LARGEST_EXPONENT;
}
