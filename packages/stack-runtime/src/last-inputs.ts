import type { InputValues } from "@planwalk/engine/internal";
import { acceptVariable, type GivenValue } from "@planwalk/eval/internal";
import { markedValue } from "@planwalk/states/internal";
import { unknownValue } from "@planwalk/values";
import type { StoredComponent } from "./state/stack-state.ts";
import type { ComponentArguments, ComponentInstance } from "./walk/walk.ts";

/** What the configuration gives if it is known, else what was last applied, else the default or an unknown. */
export function lastInputs(
  { module }: ComponentInstance,
  given: ComponentArguments,
  stored: StoredComponent,
): InputValues {
  const values = new Map<string, GivenValue>();
  for (const [name, variable] of module.config.root.module.variables) {
    const configured = given.inputs?.get(name);
    const last = stored.inputs.get(name);
    if (configured && (configured.value.isWhollyKnown || !last)) values.set(name, configured);
    else if (last && acceptVariable(variable, last.value, variable.range).ok)
      values.set(name, { value: markedValue(last) });
    else if (!variable.default) values.set(name, { value: unknownValue() });
  }
  return values;
}
