import { ROOT_MODULE, type Target } from "@planwalk/addrs";
import {
  type ComponentAddress,
  parseComponentAddress,
  reachesComponent,
  type StackTarget,
  stepsOf,
} from "@planwalk/addrs/internal";
import { groupedBy } from "@planwalk/engine/internal";
import { reachable } from "@planwalk/eval/internal";
import type { StackState } from "../state/stack-state.ts";

/** What a plan takes in of a component instance: all of it, some parts, or nothing. */
export type Reach = (address: ComponentAddress) => "whole" | readonly Target[] | undefined;

export const EVERYTHING: Reach = () => "whole";

/** A block, in every instance of the stacks around it. */
function blockOf(address: ComponentAddress): string {
  return stepsOf(address)
    .map(({ name }) => name)
    .join(".");
}

function parsed(text: string): ComponentAddress[] {
  const address = parseComponentAddress(text);
  return address.ok ? [address.value] : [];
}

/**
 * Rule: a target brings along the whole of each component that it needs, and in a destroy of each that needs it. `needs` is
 * what the configuration says of each block.
 */
export function reachOf(
  targets: readonly StackTarget[],
  needs: ReadonlyMap<string, ReadonlySet<string>>,
  { state, destroys }: { readonly state: StackState; readonly destroys: boolean },
): Reach {
  const stored = Array.from(
    state.components.values(),
    ({ address, dependencies }) => [address.text, dependencies] as const,
  );
  const users = [...needs, ...(destroys ? stored : [])].flatMap(([text, used]) =>
    parsed(text).map((user) => ({ user, used: [...used].flatMap(parsed) })),
  );
  const edges = users.flatMap(({ user, used }) =>
    used.map((one) => (destroys ? { from: one, to: user } : { from: user, to: one })),
  );
  const withoutKeys = targets.map(({ steps }) => ({ steps: steps.map((step) => ({ ...step, key: undefined })) }));
  const byBlock = groupedBy(edges, ({ from }) => blockOf(from));
  const brought = reachable(
    edges
      .filter(({ from }) => withoutKeys.some((target) => reachesComponent(target, from)))
      .map(({ to }) => blockOf(to)),
    (block) => (byBlock.get(block) ?? []).map(({ to }) => blockOf(to)),
  );
  return (address) => {
    const named = targets.filter((target) => reachesComponent(target, address));
    const parts = named.flatMap(({ inside }) => inside ?? []);
    if (brought.has(blockOf(address)) || parts.length < named.length) return "whole";
    return parts.length > 0 ? parts : undefined;
  };
}

/** How a stack's targets stand in its root plan. Only their texts mean anything. */
export function shownTargets(texts: readonly string[]): Target[] {
  return texts.map((text) => ({ kind: "module", module: ROOT_MODULE, text }));
}
