import type { ComponentAddress } from "@planwalk/addrs/internal";
import { Reporter } from "@planwalk/diagnostics/internal";
import { nullValue } from "@planwalk/values";
import type { RootProviders, StackOperation } from "../operation.ts";
import { outputsObject } from "../outputs.ts";
import type { StackState } from "../state/stack-state.ts";
import { startWalk } from "../walk/stack-scope.ts";
import type { ComponentInstance, Phase } from "../walk/walk.ts";

/**
 * Rule: a provider that only deletes, while something that it reads is deleted too, is configured from the stored state.
 * This gives each component's providers as they are when every component has its stored outputs.
 */
export function storedProviders(
  operation: StackOperation,
  state: StackState,
  { purpose, variables }: Pick<Phase, "purpose" | "variables">,
): (component: ComponentAddress) => Promise<RootProviders | undefined> {
  const instances = new Map<string, ComponentInstance>();
  const lastValue = ({ address, module }: ComponentInstance) =>
    outputsObject(module, (name) => state.components.get(address.text)?.state.outputs.get(name)?.value ?? nullValue());
  const phase: Phase = {
    purpose,
    variables,
    lastValue,
    async keep(instance) {
      instances.set(instance.address.text, instance);
      return { value: lastValue(instance), isComplete: true };
    },
    remove: () => undefined,
  };
  let visited: Promise<void> | undefined;
  return async ({ text }) => {
    // What else fails with these values is of no concern. A provider's own failure goes back to the component that asks.
    visited ??= startWalk({ ...operation, reporter: new Reporter() }, phase, {
      fate: "keep",
      state,
      runsImpure: true,
    }).visit();
    await visited;
    return ((await instances.get(text)?.arguments()) || undefined)?.providers;
  };
}
