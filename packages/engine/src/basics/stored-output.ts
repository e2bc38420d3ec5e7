import type { State } from "@planwalk/states";
import { unknownAsNull, type Value } from "@planwalk/values";

/** The state keeps no null output, but like Terraform's it keeps a null in place of one that stays unknown. */
export function storeOutput(state: State, name: string, value: Value, sensitive: boolean): void {
  if (value.kind === "null") state.outputs.delete(name);
  else state.outputs.set(name, { value: unknownAsNull(value), sensitive });
}
