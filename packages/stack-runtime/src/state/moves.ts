import { type ComponentAddress, componentAt, type StackStep, stepsOf } from "@planwalk/addrs/internal";
import { type Diagnostic, error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { instancesAt, moveInstances } from "@planwalk/states/internal";
import type { StackNode } from "../config/model.ts";
import type { Moved } from "../config/moved.ts";
import { hasObjects, newComponent, type StackState, type StoredComponent } from "./stack-state.ts";

/** A move, with the names of the embedded stacks in whose every instance it holds. */
export interface Statement extends Moved {
  readonly within: readonly string[];
}

/** By full addresses. */
export interface MadeMove {
  readonly from: string;
  readonly to: string;
}

type Components = StackState["components"];

export function statementsIn({ moved, named }: StackNode, within: readonly string[] = []): Statement[] {
  return [
    ...moved.map((one) => ({ ...one, within })),
    ...[...named.values()].flatMap((one) =>
      one.kind === "stack" ? statementsIn(one.stack, [...within, one.name]) : [],
    ),
  ];
}

/** Where a statement takes a component instance, or the part of it that it names. */
export function destinationOf(
  { within, from, to }: Statement,
  address: ComponentAddress,
): ComponentAddress | undefined {
  const own = stepsOf(address);
  const [around, rest] = [own.slice(0, within.length), own.slice(within.length)];
  // With no key at either end, a block moves with all its instances.
  const isWholeBlock = !from.inside && from.steps.at(-1)?.key === undefined && to.steps.at(-1)?.key === undefined;
  const isFree = (steps: readonly StackStep[], index: number) => isWholeBlock && index === steps.length - 1;
  const isMeant =
    within.every((name, index) => around[index]?.kind === "stack" && around[index].name === name) &&
    from.steps.every(({ kind, name, key }, index) => {
      const step = rest[index];
      return step?.kind === kind && step.name === name && (isFree(from.steps, index) || step.key === key);
    });
  if (!isMeant) return undefined;
  const key: StackStep["key"] = rest[from.steps.length - 1]?.key;
  const steps = to.steps.map((step, index): StackStep => (isFree(to.steps, index) ? { ...step, key } : step));
  return componentAt([...around, ...steps, ...rest.slice(from.steps.length)]);
}

/** Gives a new state. A move whose destination is taken may find it free after another, so they go on until none is left. */
export function withMoves(
  state: StackState,
  statements: readonly Statement[],
  newLineage: () => string,
): Outcome<{ readonly state: StackState; readonly moves: readonly MadeMove[] }> {
  const components = new Map(state.components);
  const moves: MadeMove[] = [];
  for (let pass = 0; pass <= statements.length; pass++) {
    const [before, refusals] = [moves.length, [] as Diagnostic[]];
    for (const statement of statements) {
      for (const { address } of [...components.values()]) {
        const to = destinationOf(statement, address);
        const stored = components.get(address.text);
        const made = to && stored && moveOne(components, statement, stored, to, newLineage);
        if (made?.ok) moves.push(...made.value);
        else refusals.push(...(made?.diagnostics ?? []).map((one) => ({ ...one, range: statement.range })));
      }
    }
    if (moves.length === before)
      return refusals.length > 0 ? failed(refusals) : ok({ state: { ...state, components }, moves });
  }
  const last = moves.at(-1);
  const detail = `These moved blocks never come to an end: one takes ${last?.from} to ${last?.to}, and another takes it on.`;
  return failed([error("Moves in a circle", detail, statements[0]?.range)]);
}

function moveOne(
  components: Components,
  { from: { inside: from }, to: { inside: to } }: Statement,
  stored: StoredComponent,
  address: ComponentAddress,
  newLineage: () => string,
): Outcome<readonly MadeMove[]> {
  if (!from || !to) return moveComponent(components, stored, address);
  if (instancesAt(stored.state, from).length === 0) return ok([]);
  const changed = (one: StoredComponent) => ({ ...one, state: one.state.clone(), serial: one.serial + 1 });
  const source = changed(stored);
  const isSame = address.text === stored.address.text;
  const target = isSame ? source : changed(components.get(address.text) ?? newComponent(address, newLineage()));
  const moved = moveInstances(source.state, target.state, from, to);
  if (!moved.ok) return moved;
  // The objects go on using what they used, until their new component has been applied.
  const inherited = source.dependencies.filter((block) => block !== address.blockText);
  components.set(source.address.text, source);
  components.set(address.text, {
    ...target,
    dependencies: [...new Set([...target.dependencies, ...inherited])].sort(),
  });
  return ok(
    moved.value.map(({ instance, to }) => ({
      from: `${source.address.text}.${instance.address.text}`,
      to: `${address.text}.${to.text}`,
    })),
  );
}

function moveComponent(components: Components, stored: StoredComponent, to: ComponentAddress): Outcome<MadeMove[]> {
  const from = stored.address;
  const there = components.get(to.text);
  if (there && hasObjects(there)) {
    const detail = `${from.text} cannot be moved to ${to.text}, which has objects of its own.`;
    return failed([error("Cannot move", detail)]);
  }
  components.delete(from.text);
  components.set(to.text, { ...stored, address: to });
  // Other instances may still be at the old name. It orders nothing once they are gone, and the next apply drops it.
  for (const [text, one] of from.blockText === to.blockText ? [] : components) {
    if (one.dependencies.includes(from.blockText) && !one.dependencies.includes(to.blockText))
      components.set(text, { ...one, dependencies: [...one.dependencies, to.blockText].sort() });
  }
  return ok([{ from: from.text, to: to.text }]);
}
