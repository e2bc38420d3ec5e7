import type { StateSession, Versioned } from "@planwalk/backends";
import { type StateFile, sameState } from "@planwalk/states";
import type { Operation } from "../operation.ts";

type Descent = Pick<Versioned<unknown>, "lineage" | "serial">;

export async function pushState(
  operation: Operation,
  session: StateSession,
  incoming: StateFile,
  force: boolean,
): Promise<void> {
  const stored = session.file;
  if (!stored) return operation.check(await session.replace(incoming));
  const isSame = sameState(stored.state, incoming.state);
  if (!force && !stored.state.isEmpty) {
    checkDescent(operation, stored, incoming, isSame);
    // As in Terraform, an older serial is refused even where the content is the same.
    if (stored.serial > incoming.serial) refuseSerial(operation, stored, incoming);
  }
  if (isSame && session.isStored && stored.lineage === incoming.lineage && stored.serial >= incoming.serial) return;
  // The serial always rises, so that every plan made before the push is stale.
  operation.check(await session.replace({ ...incoming, serial: Math.max(incoming.serial, stored.serial) + 1 }));
}

/** Other content may replace a stored state only if it is a later version of that state. */
export function checkDescent(operation: Operation, stored: Descent, incoming: Descent, isSame: boolean): void {
  if (stored.lineage !== incoming.lineage)
    refusePush(operation, "It has another lineage than the stored one, so the two are unrelated.");
  if (isSame) return;
  if (stored.serial > incoming.serial) refuseSerial(operation, stored, incoming);
  if (stored.serial === incoming.serial)
    refusePush(operation, "It has the serial of the stored state but other content.");
}

function refuseSerial(operation: Operation, stored: Descent, incoming: Descent): never {
  return refusePush(operation, `Its serial is ${incoming.serial}, but the stored one has ${stored.serial}.`);
}

export function refusePush(operation: Operation, reason: string): never {
  return operation.fail("The state was not pushed", `${reason} Use -force to store it anyway.`);
}
