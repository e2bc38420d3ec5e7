import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { openEphemeralOutputs } from "@planwalk/engine/internal";
import { allChanges, type Plan } from "@planwalk/plans/internal";
import { State } from "@planwalk/states";
import type { Value } from "@planwalk/values";
import { lastInputs } from "./last-inputs.ts";
import { reportComponent, type StackOperation } from "./operation.ts";
import type { StoredComponent } from "./state/stack-state.ts";
import type { ComponentInstance } from "./walk/walk.ts";

interface Seen {
  readonly stored: StoredComponent | undefined;
  /** If it has one that is yet to be applied. */
  readonly plan?: Plan | undefined;
  readonly purpose: "plan" | "apply";
}

/** No plan holds them, so each phase evaluates them anew. What they open stays open until the operation ends. */
export async function ephemeralOutputsOf(
  operation: StackOperation,
  instance: ComponentInstance,
  { stored, plan, purpose }: Seen,
): Promise<OrFailed<ReadonlyMap<string, Value> | undefined>> {
  const given = await instance.arguments();
  if (!given || (!stored && !plan)) return given && undefined;
  const { address, module } = instance;
  const options = {
    ...operation.engineOptions(address, module, given.providers),
    state: plan?.priorState ?? stored?.state ?? new State(),
    changes: plan && allChanges(plan),
    variables: instance.fate !== "keep" && stored ? lastInputs(instance, given, stored) : given.inputs,
  };
  const { values, diagnostics, close } = await openEphemeralOutputs(options, purpose);
  operation.atEnd(async () => reportComponent(operation.reporter, address, await close()));
  return reportComponent(operation.reporter, address, diagnostics) ? values : FAILED;
}
