import type { StackOptions } from "./options.ts";
import type { Stack } from "./stack.ts";

/** Opens a folder of `*.tfcomponent.hcl` files. A program that runs no stack never loads the code for one. */
export async function openStack(options: StackOptions = {}): Promise<Stack> {
  return (await import("./stack.ts")).stackAt(options);
}
