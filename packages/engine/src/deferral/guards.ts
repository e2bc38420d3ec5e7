import type { Planned } from "@planwalk/lifecycle";
import { isReplace } from "@planwalk/plans/internal";
import { type Path, valueAt } from "@planwalk/values/internal";

/**
 * Rule: `prevent_destroy` is judged in the first round that can. A deferred replacement that comes only of values that
 * are unknown for now is left to its own round; any other is certain.
 */
export function isCertainReplacement({ change, deferred }: Planned, isForced: boolean): boolean {
  if (!isReplace(change.action)) return false;
  const isKnownAt = (path: Path) =>
    path.every((_, length) => valueAt(change.after, path.slice(0, length))?.kind !== "unknown") &&
    valueAt(change.after, path)?.isWhollyKnown !== false;
  return isForced || (!deferred && change.replacePaths.some(isKnownAt));
}
