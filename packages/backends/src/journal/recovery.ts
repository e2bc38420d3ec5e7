import * as fs from "node:fs";
import { type Diagnostic, error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { parseJournal } from "@planwalk/states";
import { hasCode, messageOf } from "../failure.ts";
import type { StateFormat } from "../format.ts";
import { JournalFile } from "./journal-file.ts";
import { damageNotice, movedOnNotice, recoveredNotice, unfinishedNotice } from "./notices.ts";
import { replay, type Snapshot } from "./replay.ts";

export interface RecoveryRequest<S> {
  readonly path: string;
  readonly format: StateFormat<S>;
  readonly snapshot: Snapshot<S> | undefined;
  /** Stores the completed state. Without it, nothing is changed. */
  readonly save?: (state: S) => Promise<readonly Diagnostic[]>;
}

export interface Recovery<S> {
  /** The state with the journal applied, if that differs from what is stored. */
  readonly unsaved?: S;
  /** A journal that the state now covers. It alone names the unfinished calls, so it stays until they are shown. */
  readonly spent?: JournalFile;
}

/** Deals with the journal that another run has left, if there is one. */
export async function recover<S>(request: RecoveryRequest<S>): Promise<Outcome<Recovery<S>>> {
  let claimed: JournalFile | undefined;
  try {
    if (!fs.statSync(request.path, { throwIfNoEntry: false })) return ok({});
    claimed = request.save && (await JournalFile.claim(request.path));
    const outcome = await recoverFrom(request, claimed);
    if (outcome.ok && outcome.value.spent) claimed = undefined;
    return outcome;
  } catch (thrown) {
    // A running apply has just finished.
    if (hasCode(thrown, "ENOENT") && !claimed) return ok({});
    const detail = `${request.path} holds changes that the state may lack, but it cannot be used: ${messageOf(thrown)}`;
    const problem = error("Cannot use the journal", detail);
    return request.save ? failed([problem]) : ok({}, [{ ...problem, severity: "warning" }]);
  } finally {
    await claimed?.close();
  }
}

async function recoverFrom<S>(
  { path, format, snapshot, save }: RecoveryRequest<S>,
  claimed: JournalFile | undefined,
): Promise<Outcome<Recovery<S>>> {
  const journal = parseJournal({ name: path, text: fs.readFileSync(path, "utf8") });
  if (!journal.ok) return journal;
  const { unfinished, damagedLines } = journal.value;
  const { missing, state } = replay(journal.value, snapshot, format);
  const completed = missing.length > 0 ? state : undefined;
  const hasMovedOn = missing.length > 0 && state === undefined;

  const notices = unfinished.length > 0 ? [unfinishedNotice(unfinished, !claimed)] : [];
  if (claimed && save && completed !== undefined) {
    const problems = await save(completed);
    if (problems.length > 0) return failed([...notices, ...problems]);
    notices.unshift(recoveredNotice(missing.length));
  }
  const keptAt = claimed && (hasMovedOn || damagedLines.length > 0) ? setAside(path) : path;
  if (hasMovedOn) notices.push(movedOnNotice(missing, keptAt));
  if (damagedLines.length > 0) notices.push(damageNotice(damagedLines, keptAt));
  return ok(claimed ? { spent: keptAt === path ? claimed : undefined } : { unsaved: completed }, notices);
}

function setAside(path: string): string {
  for (let count = 1; ; count++) {
    const kept = `${path}.kept-${count}`;
    if (fs.existsSync(kept)) continue;
    fs.renameSync(path, kept);
    return kept;
  }
}
