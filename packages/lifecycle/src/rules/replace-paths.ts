import { failed, type Outcome, ok } from "@planwalk/diagnostics";
import { writeOnlyPaths } from "@planwalk/schema";
import { nullValue, type Path, pathsEqual, type Value, valueAt } from "@planwalk/values/internal";
import { blame } from "../contract/blame.ts";
import type { Subject } from "../subject.ts";
import { isUnchanged } from "./unknowns.ts";

/**
 * Of the paths that a provider says require replacement, only those count whose value changes or is unknown. A
 * write-only attribute is null on both sides, so there the provider's word is taken. A path must exist on one side.
 */
export function changedReplacePaths(
  subject: Subject,
  claimed: readonly Path[],
  prior: Value,
  planned: Value,
): Outcome<readonly Path[]> {
  const changed: Path[] = [];
  if (prior.kind === "null" || claimed.length === 0) return ok(changed);
  const writeOnly = writeOnlyPaths(subject.schema.block, planned);
  for (const path of claimed) {
    const before = partAt(prior, path);
    const after = partAt(planned, path);
    if (!before && !after) {
      return failed([
        blame(subject, "plan", "this is said to require replacement, but there is no such attribute", path),
      ]);
    }
    const counts = includes(writeOnly, path) || !isUnchanged(before ?? nullValue(), after ?? nullValue());
    if (counts && !includes(changed, path)) changed.push(path);
  }
  return ok(changed);
}

function includes(paths: readonly Path[], wanted: Path): boolean {
  return paths.some((path) => pathsEqual(path, wanted));
}

/** Anything inside an unknown is unknown. */
function partAt(value: Value, path: Path): Value | undefined {
  let part: Value | undefined = value;
  for (const step of path) {
    if (!part || part.kind === "unknown") break;
    part = valueAt(part, [step]);
  }
  return part;
}
