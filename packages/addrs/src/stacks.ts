import { type Outcome, ok } from "@planwalk/diagnostics";
import { ANY_KEY, formatKey, type InstanceKey, keysOverlap } from "./keys.ts";
import { type AddressStep, within } from "./modules.ts";
import { parseInstanceAddress } from "./parse.ts";
import type { InstanceAddress } from "./resources.ts";
import { invalidAddress, scanSteps } from "./scan.ts";

/** One instance of an embedded stack: `stack.a["x"].stack.b`. */
export interface StackAddress {
  readonly steps: readonly AddressStep[];
  readonly text: string;
}

/** One instance of a component: `stack.a["x"].component.c["k"]`. */
export interface ComponentAddress extends AddressStep {
  readonly stack: StackAddress;
  readonly text: string;
  /** Without the last key: it names all the instances of the block in that stack. */
  readonly blockText: string;
}

export const ROOT_STACK: StackAddress = { steps: [], text: "" };

export function childStack(parent: StackAddress, name: string, key?: InstanceKey): StackAddress {
  return { steps: [...parent.steps, { name, key }], text: within(parent, `stack.${name}${formatKey(key)}`) };
}

export function componentAddress(stack: StackAddress, name: string, key?: InstanceKey): ComponentAddress {
  const blockText = within(stack, `component.${name}`);
  return { stack, name, key, blockText, text: blockText + formatKey(key) };
}

export function isPartlyExpandedComponent({ stack, key }: ComponentAddress): boolean {
  return key === ANY_KEY || stack.steps.some((step) => step.key === ANY_KEY);
}

/** Whether two lists of steps can name the same thing, where `[*]` stands for any key. */
export function stepsOverlap(a: readonly AddressStep[], b: readonly AddressStep[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ name, key }, index) => name === b[index]?.name && keysOverlap(key, b[index].key))
  );
}

/** How people and programs are shown an instance of a component's module. Only its texts name the component. */
export function instanceInStack({ text: prefix }: ComponentAddress, address: InstanceAddress): InstanceAddress {
  const { module } = address;
  return {
    ...address,
    module: { ...module, text: module.text === "" ? prefix : `${prefix}.${module.text}` },
    text: `${prefix}.${address.text}`,
    resourceText: `${prefix}.${address.resourceText}`,
  };
}

const FORM = 'A component is written component.NAME, with a key such as ["a"] if it repeats, after any stack.NAME.';

function splitAtComponent(text: string): Outcome<{ component: ComponentAddress; rest: readonly AddressStep[] }> {
  const scanned = scanSteps(text);
  if (!scanned.ok) return scanned;
  let stack = ROOT_STACK;
  for (let at = 0; ; at += 2) {
    const [keyword, step] = scanned.value.slice(at);
    if (!keyword || !step || keyword.key !== undefined || typeof step.key === "number") break;
    if (keyword.name === "component")
      return ok({ component: componentAddress(stack, step.name, step.key), rest: scanned.value.slice(at + 2) });
    if (keyword.name !== "stack") break;
    stack = childStack(stack, step.name, step.key);
  }
  return invalidAddress(text, FORM);
}

export function parseComponentAddress(text: string): Outcome<ComponentAddress> {
  const split = splitAtComponent(text);
  if (!split.ok) return split;
  return split.value.rest.length === 0 ? ok(split.value.component) : invalidAddress(text, FORM);
}

/** Reads `component.c.type.name` as the component and the address inside its module. */
export function parseInstanceInStack(text: string): Outcome<{ component: ComponentAddress; address: InstanceAddress }> {
  const split = splitAtComponent(text);
  if (!split.ok) return split;
  const { component, rest } = split.value;
  if (rest.length === 0) return invalidAddress(text, "A resource must follow the component.");
  const address = parseInstanceAddress(rest.map(({ name, key }) => name + formatKey(key)).join("."));
  return address.ok ? ok({ component, address: address.value }) : address;
}
