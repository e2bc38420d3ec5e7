// Compares results with recordings. A value that differs between recordings (an id, a time) is
// stored as "<varies N>"; the same N must be the same value wherever it appears.

const isObject = (value) => value !== null && typeof value === "object";
const isPlaceholder = (value) => typeof value === "string" && /^<varies \d+>$/.test(value);
const show = (value) => (JSON.stringify(value) ?? "nothing").slice(0, 300);
const keysOf = (a, b) => [...new Set([...Object.keys(a), ...Object.keys(b)])];

export function maskVarying(first, second, names = new Map(), path = "") {
  if (isObject(first) && isObject(second)) {
    if (keysOf(first, second).some((key) => !(key in first && key in second))) {
      throw new Error(`the shape of ${path} differs between two recordings`);
    }
    const entries = Object.keys(first).map((key) => [
      key,
      maskVarying(first[key], second[key], names, `${path}/${key}`),
    ]);
    return Array.isArray(first) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
  }
  if (first === second) return first;
  if (!names.has(first)) names.set(first, `<varies ${names.size + 1}>`);
  return names.get(first);
}

export function differences(want, got, bound = new Map(), path = "") {
  const mismatch = (expected) => [`${path}: want ${show(expected)}, got ${show(got)}`];
  if (isPlaceholder(want)) {
    if (got === undefined || got === null || isObject(got)) return mismatch(want);
    // The id of a time_sleep is the time to the second, so two that were recorded as equal are so only by chance.
    const name = want + (/[^/]*time_sleep\.[^/]*(?=\/\w+\/id$)/.exec(path)?.[0] ?? "");
    if (!bound.has(name)) bound.set(name, got);
    return bound.get(name) === got ? [] : mismatch(bound.get(name));
  }
  if (isObject(want) && isObject(got) && Array.isArray(want) === Array.isArray(got)) {
    return keysOf(want, got).flatMap((key) => differences(want[key], got[key], bound, `${path}/${key}`));
  }
  return want === got ? [] : mismatch(want);
}
