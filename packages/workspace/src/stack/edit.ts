import { instanceInStack, parseStackTarget, reachesComponent } from "@planwalk/addrs/internal";
import { error } from "@planwalk/diagnostics";
import { cloneStackState, mismatchOf, type StackState, withMoves } from "@planwalk/stack-runtime/internal";
import { inAddressOrder, instancesAt } from "@planwalk/states/internal";
import { compareStrings } from "@planwalk/values/internal";
import type { Operation } from "../operation.ts";

function nothingAt(text: string) {
  return error("Not in the state", `The state has nothing at ${text}. "planwalk stack state list" shows what it has.`);
}

/** What an address covers, by component. Without one, everything. */
function select(op: Operation, { components }: StackState, text?: string) {
  const target = text === undefined ? undefined : op.take(parseStackTarget(text));
  const parts = [...components.values()]
    .filter(({ address }) => !target || reachesComponent(target, address))
    .sort((a, b) => compareStrings(a.address.text, b.address.text))
    .map((component) => ({
      component,
      isWhole: !target?.inside,
      instances: target?.inside
        ? instancesAt(component.state, target.inside)
        : inAddressOrder(component.state.instances()),
    }));
  if (text !== undefined && !parts.some(({ isWhole, instances }) => isWhole || instances.length > 0))
    op.check([nothingAt(text)]);
  return parts;
}

/** Under their full addresses. */
export function listInstances(op: Operation, state: StackState, addresses: readonly string[]) {
  return (addresses.length > 0 ? addresses : [undefined])
    .flatMap((text) => select(op, state, text))
    .flatMap(({ component, instances }) =>
      instances.map((instance) => ({ ...instance, address: instanceInStack(component.address, instance.address) })),
    );
}

export function withoutInstances(op: Operation, before: StackState, addresses: readonly string[]) {
  const state = cloneStackState(before);
  const removed = new Set(listInstances(op, before, addresses).map(({ address }) => address.text));
  for (const { component, isWhole, instances } of addresses.flatMap((text) => select(op, state, text))) {
    const { text } = component.address;
    for (const { address } of instances) component.state.removeInstance(address);
    if (isWhole && state.components.delete(text)) removed.add(text);
    else if (state.components.has(text) && instances.length > 0)
      state.components.set(text, { ...component, serial: component.serial + 1 });
  }
  return { state, result: [...removed] };
}

export function withMove(op: Operation, before: StackState, from: string, to: string) {
  const moved = { from: op.take(parseStackTarget(from)), to: op.take(parseStackTarget(to)), within: [] };
  const problem = mismatchOf(moved);
  if (problem) op.fail("Cannot move", problem);
  const { state, moves } = op.take(withMoves(before, [moved], () => globalThis.crypto.randomUUID()));
  if (moves.length === 0) op.check([nothingAt(from)]);
  return { state, result: moves.map(({ from, to }) => ({ from, to })) };
}
