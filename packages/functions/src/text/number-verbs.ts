import { FunctionError } from "@planwalk/hcl";
import { type Num, Numbers } from "@planwalk/values/internal";
import { repeated } from "./repeat.ts";
import type { Verb } from "./verbs.ts";

const RADIXES: Readonly<Record<string, readonly [radix: number, prefix: string]>> = {
  b: [2, "0b"],
  o: [8, "0"],
  d: [10, ""],
  x: [16, "0x"],
  X: [16, "0X"],
};

const MAX_WIDTH = 10_000_000;

/** Prints a number for any of the verbs `b o d x X e E f g G`. */
export function formatNumber(n: Num, verb: Verb): string {
  if (Math.max(verb.width, verb.precision ?? 0) > MAX_WIDTH) throw new FunctionError("a verb is too wide", 0);
  const base = RADIXES[verb.letter];
  return base ? formatInteger(n, verb, base[0], base[1]) : formatFraction(n, verb);
}

function signOf(isNegative: boolean, { flags }: Verb): string {
  if (isNegative) return "-";
  if (flags.includes("+")) return "+";
  return flags.includes(" ") ? " " : "";
}

function padded(lead: string, digits: string, { width, flags }: Verb, withZeros: boolean): string {
  const missing = width - lead.length - digits.length;
  if (missing <= 0) return lead + digits;
  if (withZeros) return lead + repeated("0", missing) + digits;
  return flags.includes("-") ? lead + digits + repeated(" ", missing) : repeated(" ", missing) + lead + digits;
}

function formatInteger(n: Num, verb: Verb, radix: number, prefix: string): string {
  if (Numbers.isInfinite(n) || !Numbers.isInteger(n)) {
    throw new FunctionError(`%${verb.letter} needs a whole number`);
  }
  const { flags, precision, letter } = verb;
  if (precision === 0 && Numbers.sign(n) === 0) return "";
  const whole = typeof n === "number" ? Math.abs(n) : Numbers.toBigInt(Numbers.abs(n));

  const digits = whole.toString(radix).padStart(precision ?? 0, "0");
  const lead = signOf(Numbers.sign(n) < 0, verb) + (flags.includes("#") ? prefix : "");
  const withZeros = flags.includes("0") && !flags.includes("-") && precision === undefined;
  return padded(lead, letter === "X" ? digits.toUpperCase() : digits, verb, withZeros);
}

function formatFraction(n: Num, verb: Verb): string {
  const { flags, letter } = verb;
  if (Numbers.isInfinite(n)) {
    const plus = flags.includes(" ") ? " " : "+";
    return padded(Numbers.sign(n) < 0 ? "-" : plus, "Inf", verb, false);
  }
  const text = fractionText(n, verb);
  const digits = text.replace(/^-/, "");
  const isCapital = letter === "E" || letter === "G";
  return padded(signOf(text[0] === "-", verb), isCapital ? digits.toUpperCase() : digits, verb, flags.includes("0"));
}

function fractionText(n: Num, { letter, precision }: Verb): string {
  if (letter === "f") return Numbers.toFixed(n, precision ?? 6);
  if (letter === "e" || letter === "E") return scientific(decimalOf(n, precision ?? 6));
  return compactNumber(n, precision);
}

interface Decimal {
  readonly sign: string;
  readonly digits: string;
  /** The power of ten of the first digit. */
  readonly exponent: number;
}

function decimalOf(n: Num, fractionDigits: number | undefined): Decimal {
  const [mantissa = "", exponent] = Numbers.toExponential(n, fractionDigits).split("e");
  return { sign: mantissa[0] === "-" ? "-" : "", digits: mantissa.replace(/\D/g, ""), exponent: Number(exponent) };
}

function withPoint(digits: string, wholeDigits: number): string {
  const fraction = digits.slice(wholeDigits);
  return digits.slice(0, wholeDigits).padEnd(wholeDigits, "0") + (fraction && `.${fraction}`);
}

function scientific({ sign, digits, exponent }: Decimal): string {
  return `${sign}${withPoint(digits, 1)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

/** The `%g` form: no trailing zeros, and an exponent only for very large and very small numbers. */
export function compactNumber(n: Num, precision?: number): string {
  if (Numbers.isInfinite(n)) return Numbers.sign(n) < 0 ? "-Inf" : "+Inf";
  const significant = precision === undefined ? undefined : Math.max(precision, 1);
  const { sign, digits: rounded, exponent } = decimalOf(n, significant && significant - 1);
  const digits = rounded.slice(0, Math.max(1, [...rounded].findLastIndex((digit) => digit !== "0") + 1));
  if (exponent < -4 || exponent >= (significant ?? 6)) return scientific({ sign, digits, exponent });
  return sign + (exponent < 0 ? withPoint("0".repeat(-exponent) + digits, 1) : withPoint(digits, exponent + 1));
}
