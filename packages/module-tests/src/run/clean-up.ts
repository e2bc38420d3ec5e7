import type { Config } from "@planwalk/configs/internal";
import { type Diagnostic, hasErrors } from "@planwalk/diagnostics/internal";
import type { State } from "@planwalk/states/internal";
import { holdsRealObject, REAL_OBJECT } from "../providers/provenance.ts";
import type { LeftObject } from "./results.ts";
import type { TestState } from "./test-state.ts";
import { unguarded } from "./variants.ts";

export interface CleanUp {
  readonly diagnostics: readonly Diagnostic[];
  readonly leftBehind: readonly LeftObject[];
}

/** Destroys a state with the last run that applied to it. If that run mocks what an earlier one really made, that one does it. */
export async function cleanUp(state: TestState, refresh: boolean): Promise<CleanUp> {
  let diagnostics: Diagnostic[] = [];
  for (const { options } of state.appliedBy.toReversed()) {
    if (!state.holdsRealObjects && !hasDestroyProvisioners(options.config)) break;
    // A cancel ends the runs, and must not end this too.
    const destroying = {
      ...options,
      config: unguarded(options.config),
      series: undefined,
      signal: undefined,
      observer: undefined,
    };
    const { ofPlans, ofApplies } = await state.converge(destroying, { mode: "destroy", refresh });
    diagnostics = [...ofPlans, ...ofApplies].filter(({ severity }) => severity === "error");
    if (!diagnostics.some(({ summary }) => summary === REAL_OBJECT)) break;
  }
  const leftBehind = hasErrors(diagnostics) || state.holdsRealObjects ? objectsIn(state.current) : [];
  return { diagnostics: [...diagnostics, ...(await state.close())], leftBehind };
}

function hasDestroyProvisioners({ modules }: Config): boolean {
  return modules.some(({ module }) =>
    [...module.resources.values()].some(({ provisioners }) => provisioners.some(({ when }) => when === "destroy")),
  );
}

/** Only those that are real. */
export function objectsIn(state: State): LeftObject[] {
  return [...state.instances()]
    .filter(holdsRealObject)
    .flatMap(({ address: { text: address }, current, deposed }) => [
      ...(current ? [{ address }] : []),
      ...Array.from(deposed.keys(), (deposedKey) => ({ address, deposedKey })),
    ]);
}
