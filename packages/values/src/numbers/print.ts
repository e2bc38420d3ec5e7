import { type Decimal, exactDecimal, roundDecimal, shortestDecimal } from "./decimal.ts";
import { type Num, toBinary } from "./float.ts";

function signed(n: Num, printMagnitude: () => string): string {
  if (n === Infinity) return "+Inf";
  if (n === -Infinity) return "-Inf";
  const negative = typeof n === "number" ? n < 0 || Object.is(n, -0) : n.mantissa < 0n;
  return (negative ? "-" : "") + printMagnitude();
}

function positional({ digits, point }: Decimal, places = Math.max(digits.length - point, 0)): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const fraction = point > 0 ? digits.slice(point) : "0".repeat(-point) + digits;
  return places === 0 ? whole : `${whole}.${fraction.padEnd(places, "0")}`;
}

function scientific({ digits, point }: Decimal, places?: number): string {
  const power = String(Math.abs(point - 1)).padStart(2, "0");
  return `${positional({ digits, point: 1 }, places)}e${point < 1 ? "-" : "+"}${power}`;
}

/** As `tostring` prints: the fewest digits that identify the number, and never an exponent. */
export function toText(n: Num): string {
  if (typeof n === "number") return n !== 0 && Number.isFinite(n) ? String(n) : signed(n, () => "0");
  return signed(n, () => positional(shortestDecimal(n)));
}

/** As `%.2f` prints. */
export function toFixed(n: Num, places: number): string {
  return signed(n, () => {
    const exact = exactDecimal(toBinary(n));
    return positional(roundDecimal(exact, exact.point + places), places);
  });
}

/** As `%.2e` prints, with at least two digits in the exponent: `1.50e+03`. Without `places`, as few as identify it. */
export function toExponential(n: Num, places?: number): string {
  return signed(n, () =>
    scientific(places === undefined ? shortestDecimal(n) : roundDecimal(exactDecimal(toBinary(n)), places + 1), places),
  );
}

/** As `%.10g` prints. */
export function toTenDigits(n: Num): string {
  if (typeof n === "number" && Math.abs(n) < 1e10) return toText(n);
  return signed(n, () => {
    const decimal = roundDecimal(exactDecimal(toBinary(n)), 10);
    return decimal.point < -3 || decimal.point > 10 ? scientific(decimal) : positional(decimal);
  });
}
