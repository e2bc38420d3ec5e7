import { type Change, type Plan, reportedDrift } from "@planwalk/plans/internal";
import { identical, objectValue, type Path, type Value } from "@planwalk/values/internal";
import { endsHere, pathsBelow } from "../diff/paths.ts";
import { PHRASES } from "../phrases.ts";
import type { Style } from "../text/style.ts";
import { hasMoved, markedSides, printObject, subjectOf } from "./change.ts";

/** `before`, with only those attributes of `after` that the paths lead into. */
function changedOnlyAt(before: Value, after: Value, paths: readonly Path[]): Value {
  if (endsHere(paths) || before.kind !== "object" || after.kind !== "object" || after.marks.length > 0) return after;
  return objectValue(
    [...after.entries].map(([name, entry]) => {
      const isRead = pathsBelow(paths, name).length > 0;
      return [name, isRead ? entry : (before.entries.get(name) ?? entry)];
    }),
  );
}

/** Most drift has no bearing on a plan. Only that in attributes which a changing object reads is worth attention. */
function relevantDrift(plan: Plan): Change[] {
  const pathsByResource = new Map<string, Path[]>();
  for (const { resource, path } of plan.relevantAttributes) {
    const paths = pathsByResource.get(resource) ?? [];
    paths.push(path);
    pathsByResource.set(resource, paths);
  }
  return reportedDrift(plan).flatMap((change) => {
    // As in Terraform, reading all instances at once does not bring each one's drift to notice.
    const paths = pathsByResource.get(change.address.text) ?? [];
    if (paths.length === 0) return [];
    const after = changedOnlyAt(change.before, change.after, paths);
    return identical(change.before, after) ? [] : [{ ...change, after }];
  });
}

function printDrifted(change: Change, plan: Plan, style: Style): string {
  const moved = `${PHRASES.movedTo} ${subjectOf(change)}`;
  const headline = change.action === "no-op" ? moved : change.action === "delete" ? "has been deleted" : "has changed";
  const notes =
    change.action !== "no-op" && hasMoved(change) ? [`${PHRASES.movedFrom} ${change.previousAddress.text}`] : [];
  return printObject(change, markedSides(change, plan), { headline, notes }, style);
}

export function printDrift(plan: Plan, style: Style): string[] {
  if (plan.drift.length === 0) return [];
  const drift = plan.mode === "refresh-only" ? reportedDrift(plan) : relevantDrift(plan);
  return drift.map((change) => printDrifted(change, plan, style));
}
