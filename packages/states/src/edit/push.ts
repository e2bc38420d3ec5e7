import { type Diagnostic, error } from "@planwalk/diagnostics";
import { sameState } from "../file/same.ts";
import type { StateFile } from "../state.ts";

type Descent = Pick<StateFile, "lineage" | "serial">;

/** Other content may replace a stored state only if it is a later version of that state. */
export function checkDescent(stored: Descent, incoming: Descent, isSame: boolean): Diagnostic[] {
  if (stored.lineage !== incoming.lineage)
    return [pushRefusal("It has another lineage than the stored one, so the two are unrelated.")];
  if (isSame || stored.serial < incoming.serial) return [];
  return stored.serial === incoming.serial
    ? [pushRefusal("It has the serial of the stored state but other content.")]
    : [pushRefusal(`Its serial is ${incoming.serial}, but the stored one has ${stored.serial}.`)];
}

/** As in Terraform, a root module's state with an older serial is refused even where the content is the same. */
export function checkPush(stored: StateFile, incoming: StateFile): Diagnostic[] {
  if (stored.state.isEmpty) return [];
  return checkDescent(stored, incoming, stored.serial === incoming.serial && sameState(stored.state, incoming.state));
}

export function pushRefusal(reason: string): Diagnostic {
  return error("The state was not pushed", `${reason} Use -force to store it anyway.`);
}
