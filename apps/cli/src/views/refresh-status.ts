import type { PlanOptions } from "@planwalk/workspace";
import type { View } from "./view.ts";

const QUIET_MILLISECONDS = 1000;

/** Once a plan has been reading for a while, keeps a line at the foot of the terminal that says how far it is. */
export function refreshStatus(view: Pick<View, "status">, now = Date.now): PlanOptions["onRefresh"] {
  let started: number | undefined;
  return ({ read, remaining }) => {
    started ??= now();
    if (now() - started < QUIET_MILLISECONDS) return;
    view.status(remaining > 0 ? `Objects read: ${read}. Remaining: ${remaining}.` : undefined);
  };
}
