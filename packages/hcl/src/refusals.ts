import type { Diagnostic } from "@planwalk/diagnostics";

// A refusal is an error that Terraform would not have: the expression is sound, but Planwalk cannot work it out.
// Whatever puts a value in an error's place must let a refusal through, since that value would be wrong.

export const REFUSED_VALUE = "Cannot work out a value";
export const REFUSED_NESTING = "Nesting too deep";

/** Whether the error is one of Planwalk's limits, rather than a mistake in the expression. */
export function isRefusal({ code }: Diagnostic): boolean {
  return code === "cannot-work-out-a-value" || code === "nesting-too-deep";
}
