const FIRST_SURROGATE = 0xd800;
const AFTER_SURROGATES = 0xe000;

/** Surrogates stand for the highest code points, but lie in the middle of the UTF-16 range. */
function rank(unit: number): number {
  return unit >= FIRST_SURROGATE && unit < AFTER_SURROGATES ? unit + 0x10000 : unit;
}

/** Orders by code point, as UTF-8 bytes do. JavaScript's `<` does not. */
export function compareStrings(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let at = 0; at < shared; at++) {
    const left = a.charCodeAt(at);
    const right = b.charCodeAt(at);
    if (left !== right) return rank(left) - rank(right);
  }
  return a.length - b.length;
}

/** A map in key order. One that is in order already is returned as it is; of repeated keys the last wins. */
export function sortedByKey<T>(entries: Iterable<readonly [string, T]>): ReadonlyMap<string, T> {
  const map: ReadonlyMap<string, T> = entries instanceof Map ? entries : new Map(entries);
  if (isInOrder(map)) return map;
  const sorted = new Map<string, T>();
  for (const key of sortStrings([...map.keys()])) sorted.set(key, map.get(key) as T);
  return sorted;
}

/** Sorts in place, by code point. */
export function sortStrings(texts: string[]): string[] {
  return texts.sort(compareStrings);
}

function isInOrder(map: ReadonlyMap<string, unknown>): boolean {
  let previous = "";
  for (const key of map.keys()) {
    if (compareStrings(previous, key) > 0) return false;
    previous = key;
  }
  return true;
}
