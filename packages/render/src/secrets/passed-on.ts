import { allChanges, type Plan, secretsOfKey } from "@planwalk/plans/internal";
import { containsMark, SecretTexts, type Value } from "@planwalk/values/internal";
import { entriesOf } from "../diff/compare-value.ts";
import { withCopiesMarked } from "./copies.ts";
import { copiedInState } from "./stored.ts";

const found = new WeakMap<Plan, SecretTexts>();

/** The secrets that have an unmarked copy, from which the configuration can pass them on to other objects and to outputs. */
export function copiedSecrets(plan: Plan): SecretTexts {
  const texts = found.get(plan) ?? new SecretTexts(secretsOf(plan));
  found.set(plan, texts);
  return texts;
}

/** In a stack a copy can pass from one component to another, and to the outputs, so each plan hides those of all. */
export function shareSecrets(plans: readonly Plan[]): void {
  const texts = new SecretTexts(plans.flatMap(secretsOf));
  for (const plan of plans) found.set(plan, texts);
}

function secretsOf(plan: Plan): Value[] {
  const keys = allChanges(plan).flatMap(({ importing }) => secretsOfKey(importing));
  // An instance that is finished, or outside -target, has no change.
  return [...keys, ...copiesIn(plan), ...copiedInState(plan.previousRunState, plan.schemas)];
}

function copiesIn(plan: Plan): Value[] {
  return allChanges(plan).flatMap(({ address, provider, before, after }) => {
    const sides = [before, after];
    const block =
      sides.some((side) => containsMark(side, "sensitive")) && plan.schemas(provider.source, address.resource)?.block;
    if (!block) return [];
    return sides.flatMap((side) =>
      [...entriesOf(withCopiesMarked(side, block, sides))].flatMap(([name, part]) =>
        part === entriesOf(side).get(name) ? [] : part,
      ),
    );
  });
}
