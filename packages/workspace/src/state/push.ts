import type { StateSession, Versioned } from "@planwalk/backends";
import { type StateFile, sameState } from "@planwalk/states";
import type { Job } from "../job.ts";

type Descent = Pick<Versioned<unknown>, "lineage" | "serial">;

export async function pushState(job: Job, session: StateSession, incoming: StateFile, force: boolean): Promise<void> {
  const stored = session.file;
  if (!stored) return job.check(await session.replace(incoming));
  const isSame = sameState(stored.state, incoming.state);
  if (!force && !stored.state.isEmpty) {
    checkDescent(job, stored, incoming, isSame);
    // As in Terraform, an older serial is refused even where the content is the same.
    if (stored.serial > incoming.serial) refuseSerial(job, stored, incoming);
  }
  if (isSame && session.isStored && stored.lineage === incoming.lineage && stored.serial >= incoming.serial) return;
  // The serial always rises, so that every plan made before the push is stale.
  job.check(await session.replace({ ...incoming, serial: Math.max(incoming.serial, stored.serial) + 1 }));
}

/** Other content may replace a stored state only if it is a later version of that state. */
export function checkDescent(job: Job, stored: Descent, incoming: Descent, isSame: boolean): void {
  if (stored.lineage !== incoming.lineage)
    refusePush(job, "It has another lineage than the stored one, so the two are unrelated.");
  if (isSame) return;
  if (stored.serial > incoming.serial) refuseSerial(job, stored, incoming);
  if (stored.serial === incoming.serial) refusePush(job, "It has the serial of the stored state but other content.");
}

function refuseSerial(job: Job, stored: Descent, incoming: Descent): never {
  return refusePush(job, `Its serial is ${incoming.serial}, but the stored one has ${stored.serial}.`);
}

export function refusePush(job: Job, reason: string): never {
  return job.fail("The state was not pushed", `${reason} Use -force to store it anyway.`);
}
