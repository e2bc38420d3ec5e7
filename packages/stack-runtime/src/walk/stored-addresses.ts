import {
  type AddressStep,
  type ComponentAddress,
  childStack,
  ROOT_STACK,
  stepsOverlap,
} from "@planwalk/addrs/internal";

/** The component instances in the state, which stand in for those of an expansion that is not known. */
export class StoredAddresses {
  readonly #keys = new Map<string, Set<string>>();
  readonly #steps = {
    component: new Map<string, readonly AddressStep[]>(),
    stack: new Map<string, readonly AddressStep[]>(),
  };

  constructor(addresses: readonly ComponentAddress[]) {
    for (const address of addresses) {
      let stack = ROOT_STACK;
      for (const { name, key } of address.stack.steps) {
        this.#add(childStack(stack, name).text, key);
        stack = childStack(stack, name, key);
        this.#steps.stack.set(stack.text, stack.steps);
      }
      this.#add(address.blockText, address.key);
      this.#steps.component.set(address.text, [...stack.steps, address]);
    }
  }

  /** Of a component or stack block, by its address without the last key. */
  keysOf(block: string): string[] {
    return [...(this.#keys.get(block) ?? [])];
  }

  /** The steps of each component or stack instance that a pattern with `[*]` could mean. */
  matching(kind: "component" | "stack", pattern: readonly AddressStep[]): (readonly AddressStep[])[] {
    return [...this.#steps[kind].values()].filter((steps) => stepsOverlap(pattern, steps));
  }

  #add(block: string, key: AddressStep["key"]): void {
    if (typeof key === "string") this.#keys.set(block, (this.#keys.get(block) ?? new Set<string>()).add(key));
  }
}
