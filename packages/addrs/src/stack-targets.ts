import { type Outcome, ok } from "@planwalk/diagnostics";
import { ANY_KEY, formatKey } from "./keys.ts";
import type { AddressStep } from "./modules.ts";
import { parseTarget } from "./parse.ts";
import { invalidAddress, scanSteps } from "./scan.ts";
import { type ComponentAddress, childStack, componentAddress, ROOT_STACK } from "./stacks.ts";
import type { Target } from "./targets.ts";

/** An embedded stack or a component, on the way from the root stack. */
export interface StackStep extends AddressStep {
  readonly kind: "stack" | "component";
}

/** What `-target`, `moved` and the state commands name in a stack. Without a key, a step means all its instances. */
export interface StackTarget {
  readonly steps: readonly StackStep[];
  /** A part of the component that the steps end in. */
  readonly inside: Target | undefined;
  readonly text: string;
}

const FORM =
  'Write stack.NAME or component.NAME, with a key such as ["a"] if it repeats, and then any address inside it.';

export function parseStackTarget(text: string): Outcome<StackTarget> {
  const scanned = scanSteps(text);
  if (!scanned.ok) return scanned;
  const rest = [...scanned.value];
  const steps: StackStep[] = [];
  while (rest.length > 0 && steps.at(-1)?.kind !== "component") {
    const [keyword, step] = rest.splice(0, 2);
    const kind = keyword?.key === undefined ? keyword?.name : undefined;
    if ((kind !== "stack" && kind !== "component") || !step || typeof step.key === "number" || step.key === ANY_KEY)
      return invalidAddress(text, FORM);
    steps.push({ ...step, kind });
  }
  if (steps.length === 0) return invalidAddress(text, FORM);
  const inside =
    rest.length > 0 ? parseTarget(rest.map(({ name, key }) => name + formatKey(key)).join(".")) : undefined;
  return !inside || inside.ok ? ok({ steps, inside: inside?.value, text }) : inside;
}

export function stepsOf({ stack, name, key }: ComponentAddress): StackStep[] {
  return [...stack.steps.map((step) => ({ ...step, kind: "stack" as const })), { kind: "component", name, key }];
}

/** The inverse of `stepsOf`. */
export function componentAt(steps: readonly StackStep[]): ComponentAddress {
  const stack = steps.slice(0, -1).reduce((up, { name, key }) => childStack(up, name, key), ROOT_STACK);
  return componentAddress(stack, steps.at(-1)?.name ?? "", steps.at(-1)?.key);
}

/** Whether a target names this component instance, a part of it, or a stack around it. An unknown key may be any. */
export function reachesComponent({ steps }: Pick<StackTarget, "steps">, address: ComponentAddress): boolean {
  const own = stepsOf(address);
  return steps.every(({ kind, name, key }, index) => {
    const step = own[index];
    return step?.kind === kind && step.name === name && (key === undefined || step.key === key || step.key === ANY_KEY);
  });
}
