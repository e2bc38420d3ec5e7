import { type InstanceAddress, parseInstanceAddress, parseTarget, targetContains } from "@planwalk/addrs";
import type { Outcome } from "@planwalk/diagnostics";

// A query's address is part of the program, so a mistake in one throws: "nothing there" would let a test pass.

function parsed<T>(text: string, outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value;
  throw new TypeError(`Cannot look up ${text}: ${outcome.diagnostics[0]?.detail}`);
}

export function addressOf(text: string): InstanceAddress {
  return parsed(text, parseInstanceAddress(text));
}

/** Whether an instance is inside the module, or of the resource, that `scope` names as `-target` would. */
export function isWithin(scope: string | undefined): (item: { readonly address: InstanceAddress }) => boolean {
  const target = scope === undefined ? undefined : parsed(scope, parseTarget(scope));
  return ({ address }) => !target || targetContains(target, address);
}
