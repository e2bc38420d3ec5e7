import { type Journal, type JournalResult, sameInstance } from "@planwalk/states";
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

export function digestOf(text: string): string {
  // Loading this module costs more than a small plan does, and most runs never need it.
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex");
}

export function replay<S>(journal: Journal, snapshot: Snapshot<S> | undefined, format: StateFormat<S>): Replay<S> {
  if (!snapshot) return { missing: journal.results.filter(({ instance }) => instance), state: undefined };
  const state = format.clone(snapshot.file.state);
  const missing: JournalResult[] = [];
  for (const result of journal.results) {
    const part = format.part(state, result.component);
    const stored = part.instance(result.address);
    if (result.instance ? sameInstance(result.instance, stored) : !stored) continue;
    missing.push(result);
    if (result.instance) part.setInstance(result.instance);
    else part.removeInstance(result.address);
  }
  return { missing, state: continues(journal, snapshot) ? state : undefined };
}

function continues<S>({ bases }: Journal, { file, text }: Snapshot<S>): boolean {
  const candidates = bases.filter(({ lineage, serial }) => lineage === file.lineage && serial === file.serial);
  return candidates.some(({ digest }) => digest === undefined || digest === digestOf(text));
}
