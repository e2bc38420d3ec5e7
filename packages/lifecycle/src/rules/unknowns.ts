import { equals, type Path, transform, type Value } from "@planwalk/values/internal";

export function unknownPaths(value: Value): Path[] {
  const paths: Path[] = [];
  transform(value, (part, path) => {
    if (part.kind === "unknown") paths.push([...path]);
    return part;
  });
  return paths;
}

/** What is unknown may turn out different, so it counts as a change. Marks do not count. */
export function isUnchanged(before: Value, after: Value): boolean {
  if (!after.isWhollyKnown) return false;
  if (before === after) return true;
  const same = equals(before, after);
  return same.kind === "bool" && same.value;
}
