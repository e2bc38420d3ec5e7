import type { Action, ActionReason } from "@planwalk/plans/internal";
import type { LiveObject } from "@planwalk/states";
import type { Path, Value } from "@planwalk/values";
import type { Desired } from "../subject.ts";
import { sameSensitivity } from "./sensitivity.ts";
import { isUnchanged } from "./unknowns.ts";

interface Choice {
  readonly action: Action;
  readonly reason?: ActionReason;
}

/**
 * Without an object, create. Replace a tainted object, one that is forced, or one that cannot be updated. Otherwise
 * update, unless neither the value nor its sensitivity changes.
 */
export function chooseAction(
  desired: Desired,
  prior: LiveObject | undefined,
  planned: Value,
  replacePaths: readonly Path[],
): Choice {
  // Terraform names a trigger as the reason before any other, even on a create.
  const trigger = desired.forceReplace === "replace_by_triggers" ? desired.forceReplace : undefined;
  if (!prior) return { action: "create", reason: trigger };
  const reason = trigger ?? reasonToReplace(desired, prior, replacePaths);
  if (reason) return { action: desired.createBeforeDestroy ? "create-then-delete" : "delete-then-create", reason };
  return { action: isUnchanged(prior.value, planned) && sameSensitivity(prior.value, planned) ? "no-op" : "update" };
}

function reasonToReplace(desired: Desired, prior: LiveObject, replacePaths: readonly Path[]): ActionReason | undefined {
  if (prior.status === "tainted") return "replace_because_tainted";
  return desired.forceReplace ?? (replacePaths.length > 0 ? "replace_because_cannot_update" : undefined);
}
