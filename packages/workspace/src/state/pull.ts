import type { LongText } from "@planwalk/values";
import type { Operation } from "../operation.ts";

const TOO_LONG = "The state is past 512 MB, and so too long for a string. `state.pullBytes()` gives it.";

export function asBytes(text: LongText): Uint8Array {
  return typeof text === "string" ? new TextEncoder().encode(text) : text;
}

export function asString(op: Operation, text: LongText): string {
  return typeof text === "string" ? text : op.fail("The state is too long", TOO_LONG);
}

/** Most callers want only the state, so a text that is too long is no error until someone asks for it. */
export function withText<File extends object>(file: File, text: LongText): File & { readonly text: string } {
  if (typeof text === "string") return { ...file, text };
  return Object.defineProperty({ ...file, text: "" }, "text", {
    enumerable: false,
    get() {
      throw new RangeError(TOO_LONG);
    },
  });
}
