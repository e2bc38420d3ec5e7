import { formatKey } from "@planwalk/addrs/internal";
import { isOneKey, type Key } from "@planwalk/eval/internal";
import { isIdentifier } from "@planwalk/hcl/internal";
import {
  hasSecretMark,
  identical,
  isMapping,
  isSequence,
  Numbers,
  type Path,
  type Value,
  withoutMarksDeep,
} from "@planwalk/values/internal";

// Parts of values, by plain keys. No path leads into a secret, whose keys are secret too.

export type Keys = readonly (string | number)[];

const isSecret = (value: Value | undefined) => value !== undefined && hasSecretMark(value.marks);

function partsOf(value: Value | undefined): ReadonlyMap<string | number, Value> | undefined {
  if (!value || isSecret(value) || value.kind === "set") return undefined;
  return isMapping(value) ? value.entries : isSequence(value) ? new Map(value.items.entries()) : undefined;
}

/** As far as the path can be followed. */
export function partAt(value: Value | undefined, path: readonly Key[]): { value: Value | undefined; path: Keys } {
  const followed: (string | number)[] = [];
  let part = value;
  for (const key of path) {
    if (!part || !isOneKey(key) || isSecret(part) || part.kind === "set" || !(isMapping(part) || isSequence(part)))
      break;
    followed.push(key);
    part = isMapping(part) ? part.entries.get(String(key)) : part.items[Number(key)];
  }
  return { value: part, path: followed };
}

export function isSame(a: Value | undefined, b: Value | undefined): boolean {
  if (!a || !b || a.kind === "null" || b.kind === "null") return (a?.kind ?? "null") === (b?.kind ?? "null");
  return b.isWhollyKnown && identical(withoutMarksDeep(a), withoutMarksDeep(b));
}

export function differsAt(a: Value | undefined, b: Value | undefined, path: readonly Key[]): boolean {
  const [one, other] = [partAt(a, path), partAt(b, path)];
  const common = one.path.length < other.path.length ? one.path : other.path;
  return !isSame(partAt(a, common).value, partAt(b, common).value);
}

/** The smallest parts that differ. A collection that gains or loses an element counts as a whole. */
export function differences(a: Value | undefined, b: Value | undefined, path: Keys = []): Keys[] {
  if (isSame(a, b)) return [];
  const [before, after] = [partsOf(a), partsOf(b)];
  if (!before || !after || before.size !== after.size || [...after.keys()].some((key) => !before.has(key)))
    return [path];
  return [...after].flatMap(([key, part]) => differences(before.get(key), part, [...path, key]));
}

export function unknownsIn(value: Value, path: Keys = [], found: Keys[] = []): Keys[] {
  if (value.isWhollyKnown || isSecret(value)) return found;
  const parts = partsOf(value);
  if (!parts) found.push(path);
  parts?.forEach((part, key) => void (part.isWhollyKnown || unknownsIn(part, [...path, key], found)));
  return found;
}

export function keysOfPath(path: Path): Keys {
  const keys = path.map((step) =>
    step.kind === "attribute"
      ? step.name
      : step.key.kind === "string"
        ? step.key.value
        : step.key.kind === "number"
          ? Numbers.toDouble(step.key.value)
          : undefined,
  );
  const end = keys.indexOf(undefined);
  return keys.slice(0, end < 0 ? undefined : end) as Keys;
}

export function formatKeys(path: Keys): string {
  return path.map((key) => (typeof key === "string" && isIdentifier(key) ? `.${key}` : formatKey(key))).join("");
}
