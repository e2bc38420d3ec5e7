import { type Outcome, ok } from "@planwalk/diagnostics";
import { planToJson } from "@planwalk/plans";
import { compareStrings, isJsonArray, isJsonObject, type Json, type JsonObject } from "@planwalk/values/internal";
import { withPrefix } from "../state/json.ts";
import type { StackPlan } from "./stack-plan.ts";

/** The document of `stack show -json PLAN`: a root module's, with full addresses and a list of the components. */
export function stackPlanToJson({ root, components, alreadyGone = [], moves = [] }: StackPlan): Outcome<JsonObject> {
  const whole = planToJson(root);
  if (!whole.ok) return whole;
  const lists: Record<string, Json[]> = {
    resource_drift: [],
    resource_changes: [],
    action_invocations: [],
    deferred_changes: [],
    deferred_modules: [],
  };
  for (const { address, plan } of components) {
    const own = planToJson(plan);
    if (!own.ok) return own;
    for (const [name, list] of Object.entries(lists)) {
      const entries = own.value[name];
      for (const entry of isJsonArray(entries) ? entries.filter(isJsonObject) : [])
        list.push(withPrefix(entry, address.text));
    }
  }
  const listed = [
    ...components.map(({ address, action, plan }) => ({
      address: address.text,
      actions: [action],
      complete: plan.complete,
    })),
    ...alreadyGone.map((address) => ({ address, actions: ["delete"], complete: true })),
  ];
  // It would hold the outputs alone, and a policy that read it would find no resource to object to.
  const { planned_values: _, ...rest } = whole.value;
  return ok({
    ...rest,
    ...(root.targets.length > 0 && { complete: false }),
    ...(moves.length > 0 && { moves: moves.map(({ from, to }) => ({ from, to })) }),
    component_changes: listed.sort((a, b) => compareStrings(a.address, b.address)),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
  });
}
