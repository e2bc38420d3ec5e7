import type { AddressStep, ComponentAddress } from "@planwalk/addrs/internal";
import type { StackConfig, StackNode } from "./model.ts";

/** Whether the names of an address lead to a component block, with a key at each block that repeats and nowhere else. */
export function declaresComponent({ root }: StackConfig, address: ComponentAddress): boolean {
  const blockAt = (stack: StackNode | undefined, kind: string, { name, key }: AddressStep) => {
    const block = stack?.named.get(`${kind}.${name}`);
    return block && "forEach" in block && (block.forEach === undefined) === (key === undefined) ? block : undefined;
  };
  const owner = address.stack.steps.reduce<StackNode | undefined>((stack, step) => {
    const block = blockAt(stack, "stack", step);
    return block?.kind === "stack" ? block.stack : undefined;
  }, root);
  return blockAt(owner, "component", address) !== undefined;
}
