import { formatKey, type InstanceAddress } from "@planwalk/addrs/internal";
import { type Action, type ActionReason, type Change, isReplace } from "@planwalk/plans/internal";
import type { JsonObject } from "@planwalk/values";

// The names and values here are those of Terraform's machine-readable output.

const REASONS: Partial<Record<ActionReason, string>> = {
  replace_because_tainted: "tainted",
  replace_because_cannot_update: "cannot_update",
  replace_by_request: "requested",
  replace_by_triggers: "replace_triggered_by",
  read_because_check_nested: "read_because_check_nested",
};

export function resourceFields({ text, module, resource, key }: InstanceAddress): JsonObject {
  return {
    addr: text,
    module: module.text,
    resource: resource.text + formatKey(key),
    implied_provider: resource.type.replace(/_.*/, ""),
    resource_type: resource.type,
    resource_name: resource.name,
    resource_key: typeof key === "string" || typeof key === "number" ? key : null,
  };
}

export function actionName(action: Action): string {
  if (isReplace(action)) return "replace";
  return action === "no-op" ? "noop" : action === "forget" ? "remove" : action;
}

/** A change that leaves its object alone may still move or import it. */
export function changeName({ action, address, previousAddress, importing }: Change): string {
  if (action !== "no-op") return actionName(action);
  return previousAddress.text !== address.text ? "move" : importing ? "import" : "noop";
}

export function changeFields(change: Change): JsonObject {
  const { address, previousAddress, reason, importing } = change;
  return {
    resource: resourceFields(address),
    ...(previousAddress.text !== address.text && { previous_resource: resourceFields(previousAddress) }),
    action: changeName(change),
    ...(reason && { reason: REASONS[reason] ?? reason }),
    ...(importing && { importing: importing.id === undefined || importing.isSensitive ? {} : { id: importing.id } }),
  };
}

export interface Counts {
  readonly add: number;
  readonly change: number;
  readonly remove: number;
  readonly import: number;
}

export function countFields(counts: Counts, operation: "plan" | "apply" | "destroy"): JsonObject {
  const { add, change, remove } = counts;
  return { add, change, import: counts.import, remove, action_invocation: 0, operation };
}
