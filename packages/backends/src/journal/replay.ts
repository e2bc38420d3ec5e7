import { type Journal, type JournalResult, sameInstance } from "@planwalk/states";
import { digestOf } from "../digest.ts";
import type { StateFormat, Versioned } from "../format.ts";

export interface Snapshot<S> {
  readonly file: Versioned<S>;
  readonly text: string;
}

export interface Replay<S> {
  /** The results that the snapshot does not have. */
  readonly missing: readonly JournalResult[];
  /** The snapshot's state with those. Absent if someone else has written it, whose work a replay could undo. */
  readonly state: S | undefined;
}

export function replay<S>(
  journal: Journal,
  snapshot: Snapshot<S> | undefined,
  format: Pick<StateFormat<S>, "clone" | "part">,
): Replay<S> {
  if (!snapshot) return { missing: journal.results.filter(({ instance }) => instance), state: undefined };
  // Looking for a component adds it, and one that has been removed must not come back.
  const scratch = format.clone(snapshot.file.state);
  const missing = journal.results.filter(({ component, address, instance }) => {
    const stored = format.part(scratch, component).instance(address);
    return instance ? !sameInstance(instance, stored) : stored !== undefined;
  });
  if (!continues(journal, snapshot)) return { missing, state: undefined };
  const state = format.clone(snapshot.file.state);
  for (const { component, address, instance } of missing) {
    if (instance) format.part(state, component).setInstance(instance);
    else format.part(state, component).removeInstance(address);
  }
  return { missing, state };
}

function continues<S>({ bases }: Journal, { file, text }: Snapshot<S>): boolean {
  const candidates = bases.filter(({ lineage, serial }) => lineage === file.lineage && serial === file.serial);
  return candidates.some(({ digest }) => digest === undefined || digest === digestOf(text));
}
