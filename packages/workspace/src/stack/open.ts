import { checkArguments } from "../edge/expect.ts";
import { OPEN_STACK } from "../edge/signatures.ts";
import type { StackOptions } from "./options.ts";
import type { Stack } from "./stack.ts";

/** Opens a folder of `*.tfcomponent.hcl` files. A program that runs no stack never loads the code for one. */
export async function openStack(options: StackOptions = {}): Promise<Stack> {
  checkArguments("openStack", OPEN_STACK, [options]);
  return (await import("./stack.ts")).stackAt(options);
}
