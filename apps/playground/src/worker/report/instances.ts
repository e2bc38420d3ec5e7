import { compareInstances } from "@planwalk/addrs/internal";
import type { Action, Change, Plan } from "@planwalk/plans/internal";
import type { Status } from "../../messages.ts";

const STATUSES: Record<Action, Status> = {
  "no-op": "unchanged",
  create: "create",
  read: "read",
  update: "update",
  delete: "destroy",
  forget: "forget",
  "delete-then-create": "replace",
  "create-then-delete": "replace",
};

export interface PlannedInstance {
  readonly change: Change;
  readonly status: Status;
}

/** Planned and deferred alike, in address order. */
export function instancesOf(plan: Plan): PlannedInstance[] {
  return [
    ...plan.changes.map((change) => ({ change, status: STATUSES[change.action] })),
    ...plan.deferred.map(({ change }) => ({ change, status: "deferred" as const })),
  ].sort((a, b) => compareInstances(a.change.address, b.change.address));
}

export function nameOf({ address, deposedKey }: Change): string {
  return deposedKey === undefined ? address.text : `${address.text} (deposed)`;
}
