const UNITS: ReadonlyMap<string, number> = new Map([
  ["ns", 1],
  ["us", 1e3],
  ["\u00b5s", 1e3],
  ["\u03bcs", 1e3],
  ["ms", 1e6],
  ["s", 1e9],
  ["m", 60e9],
  ["h", 3600e9],
]);

const TERM = /(?=\.?\d)(\d*)(?:\.(\d*))?([^\d.]+)/gy;

/** The nanoseconds in a duration such as `-1h30.5m`; `undefined` if it is malformed or exceeds 64 bits. */
export function parseDuration(text: string): bigint | undefined {
  const terms = text.replace(/^[-+]/, "");
  if (terms === "0") return 0n;
  let total = 0n;
  let read = 0;
  for (const [term, whole = "", fraction = "", name = ""] of terms.matchAll(TERM)) {
    const unit = UNITS.get(name);
    if (unit === undefined) return undefined;
    const places = fraction.slice(0, 18);
    total += BigInt(whole) * BigInt(unit) + BigInt(Math.trunc(Number(places) * (unit / Number(`1e${places.length}`))));
    read += term.length;
  }
  const signed = text.startsWith("-") ? -total : total;
  return read > 0 && read === terms.length && signed === BigInt.asIntN(64, signed) ? signed : undefined;
}
