import type { ComponentAddress } from "@planwalk/addrs/internal";
import { Reporter } from "@planwalk/diagnostics/internal";
import { ephemeralOutputsOf } from "../ephemeral-outputs.ts";
import type { StackOperation } from "../operation.ts";
import { leftAlone } from "../outputs.ts";
import type { StackState } from "../state/stack-state.ts";
import { startWalk } from "../walk/stack-scope.ts";
import type { ComponentInstance, Phase } from "../walk/walk.ts";
import type { Providers } from "./connect.ts";

/**
 * Rule: a provider that only deletes, while something that it reads is deleted too, is configured from the stored state.
 * This gives each component's providers as they are when every component has its stored outputs.
 */
export function storedProviders(
  operation: StackOperation,
  state: StackState,
  { purpose, variables }: Pick<Phase, "purpose" | "variables">,
): (component: ComponentAddress) => Promise<Providers | undefined> {
  const instances = new Map<string, ComponentInstance>();
  const quiet = { ...operation, reporter: new Reporter() };
  const phase: Phase = {
    purpose,
    variables,
    lastValue: (instance) => leftAlone(state, instance).value,
    ephemeralOutputs: (instance) =>
      ephemeralOutputsOf(quiet, instance, {
        stored: state.components.get(instance.address.text),
        purpose: purpose === "apply" ? purpose : "plan",
      }),
    async keep(instance) {
      instances.set(instance.address.text, instance);
      return leftAlone(state, instance);
    },
    remove: () => undefined,
  };
  let visited: Promise<void> | undefined;
  return async ({ text }) => {
    // What else fails with these values is of no concern. A provider's own failure goes back to the component that asks.
    visited ??= startWalk(quiet, phase, { fate: "keep", state, runsImpure: true }).visit();
    await visited;
    return ((await instances.get(text)?.arguments()) || undefined)?.providers;
  };
}
