import { type Journal, type JournalResult, type StoredInstance, sameInstance } from "@planwalk/states/internal";
import type { LongText } from "@planwalk/values";
import { digestOf } from "../digest.ts";
import type { StateFormat, Versioned } from "../format.ts";

export interface Snapshot<S> {
  readonly file: Versioned<S>;
  readonly text: LongText;
}

export interface Missing extends JournalResult {
  /** What the snapshot has at that address instead. */
  readonly stored?: StoredInstance;
}

export interface Replay<S> {
  /** The results that the snapshot does not have. */
  readonly missing: readonly Missing[];
  /** The snapshot's state with those. Absent if someone else has written it, whose work a replay could undo. */
  readonly state: S | undefined;
}

export function replay<S>(
  journal: Journal,
  snapshot: Snapshot<S> | undefined,
  format: Pick<StateFormat<S>, "clone" | "part" | "format">,
): Replay<S> {
  if (!snapshot) return { missing: journal.results.filter(({ instance }) => instance), state: undefined };
  // Looking for a component adds it, and one that has been removed must not come back.
  const scratch = format.clone(snapshot.file.state);
  const missing = journal.results
    .map((result) => ({ ...result, stored: format.part(scratch, result.component).instance(result.address) }))
    .filter(({ instance, stored }) => (instance ? !sameInstance(instance, stored) : stored !== undefined));
  if (!continues(journal, snapshot, format)) return { missing, state: undefined };
  const state = format.clone(snapshot.file.state);
  for (const { component, address, instance } of missing) {
    if (instance) format.part(state, component).setInstance(instance);
    else format.part(state, component).removeInstance(address);
  }
  return { missing, state };
}

function continues<S>(
  { bases }: Journal,
  { file, text }: Snapshot<S>,
  format: Pick<StateFormat<S>, "format">,
): boolean {
  const candidates = bases.filter(({ lineage, serial }) => lineage === file.lineage && serial === file.serial);
  const digests = candidates.flatMap(({ digest }) => digest ?? []);
  // Release 0.1 noted no digest for the snapshot that a journal began from.
  if (digests.length === 0) return candidates.length > 0;
  // A server or Git may have changed the layout alone.
  return digests.includes(digestOf(text)) || digests.includes(digestOf(format.format(file)));
}
