import { type Plan, reportedChanges, reportedDrift, summarizePlan } from "@planwalk/plans/internal";
import { PHRASES } from "@planwalk/render/internal";
import { invocationEvent } from "./actions.ts";
import { actionName, changeFields, changeName, countFields } from "./event-fields.ts";
import type { View } from "./view.ts";

export function planEvents(view: View, plan: Plan): void {
  if (!view.isJson) return;
  for (const change of reportedDrift(plan)) {
    view.event("resource_drift", `${change.address.text}: drift (${changeName(change)})`, {
      change: changeFields(change),
    });
  }
  for (const change of reportedChanges(plan)) {
    const name = changeName(change);
    if (name !== "noop")
      view.event("planned_change", `${change.address.text}: ${name}`, { change: changeFields(change) });
  }
  for (const { reason, change } of plan.deferred) {
    view.event("deferred_change", `${change.address.text}: deferred`, { reason, change: changeFields(change) });
  }

  const invocations = (plan.invocations ?? []).filter(({ isDeferred }) => !isDeferred);
  for (const invocation of invocations) invocationEvent(view, invocation);
  const summary = summarizePlan(plan);
  const message = `${PHRASES.plan} ${PHRASES.planned(summary)}${summary.deferred > 0 ? ` Deferred: ${summary.deferred}.` : ""}`;
  view.event("change_summary", message, {
    changes: { ...countFields(summary, "plan"), action_invocation: invocations.length, deferred: summary.deferred },
  });
  if (plan.outputs.length === 0) return;
  const outputs = plan.outputs.map(({ name, sensitive, action }) => [name, { sensitive, action: actionName(action) }]);
  view.event("outputs", `Outputs: ${outputs.length}`, { outputs: Object.fromEntries(outputs) });
}
