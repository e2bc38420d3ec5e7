import * as fs from "node:fs";
import {
  type Diagnostic,
  error,
  failed,
  hasCode,
  messageOf,
  type Outcome,
  ok,
  warning,
} from "@planwalk/diagnostics/internal";
import { parseJournalLines } from "@planwalk/states/internal";
import type { Codec } from "../codec.ts";
import type { StateFormat } from "../format.ts";
import { addTo, type UnsettledList } from "../unsettled/list.ts";
import { damage, inFlight, notReplayed, type Unsettled } from "../unsettled/unsettled.ts";
import { JournalFile } from "./journal-file.ts";
import { decodedLinesOf } from "./lines.ts";
import { replay, type Snapshot } from "./replay.ts";

export interface RecoveryRequest<S> {
  readonly path: string;
  readonly format: StateFormat<S>;
  readonly codec: Codec;
  readonly snapshot: Snapshot<S> | undefined;
  readonly unsettled: UnsettledList;
  /** Stores the completed state. Without it, nothing is changed. */
  readonly save?: (state: S) => Promise<readonly Diagnostic[]>;
}

/** What a journal that stays where it is adds to the stored state. */
export interface Unrecovered<S> {
  /** The state with the journal applied, if that differs from what is stored. */
  readonly state?: S;
  readonly unsettled: readonly Unsettled[];
}

/** Deals with the journal that another run has left. It gives nothing if there is none, or none any more. */
export async function recover<S>(request: RecoveryRequest<S>): Promise<Outcome<Unrecovered<S> | undefined>> {
  let claimed: JournalFile | undefined;
  try {
    if (!fs.statSync(request.path, { throwIfNoEntry: false })) return ok(undefined);
    claimed = request.save && (await JournalFile.claim(request.path));
    return await recoverFrom(request, claimed);
  } catch (thrown) {
    // A running apply has just finished.
    if (hasCode(thrown, "ENOENT") && !claimed) return ok(undefined);
    const detail = `${request.path} holds changes that the state may lack, but it cannot be used: ${messageOf(thrown)}`;
    const problem = error("Cannot use the journal", detail);
    return request.save ? failed([problem]) : ok(undefined, [{ ...problem, severity: "warning" }]);
  } finally {
    await claimed?.close();
  }
}

async function recoverFrom<S>(
  { path, format, codec, snapshot, unsettled: list, save }: RecoveryRequest<S>,
  claimed: JournalFile | undefined,
): Promise<Outcome<Unrecovered<S> | undefined>> {
  const journal = parseJournalLines(path, await decodedLinesOf(path, codec));
  if (!journal.ok) return journal;
  const { unfinished, damagedLines } = journal.value;
  const { missing, state } = replay(journal.value, snapshot, format);
  const completed = missing.length > 0 ? state : undefined;
  const lacking = state === undefined ? missing : [];
  const isKept = lacking.length + damagedLines.length > 0;
  const keptAt = claimed && isKept ? unusedName(path) : path;
  const unsettled = [
    ...unfinished.map(inFlight),
    ...lacking.map((result) => notReplayed(result, keptAt)),
    ...(damagedLines.length > 0 ? [damage(damagedLines, keptAt)] : []),
  ];
  if (!claimed || !save) return ok({ state: completed, unsettled });

  // The journal goes last, when the list and the state hold all that it says.
  addTo(list, unsettled);
  const problems = completed === undefined ? [] : await save(completed);
  if (problems.length > 0) return failed(problems);
  if (isKept) fs.renameSync(path, keptAt);
  else fs.unlinkSync(path);
  return ok(undefined, completed === undefined ? [] : [recoveredNotice(missing.length)]);
}

function recoveredNotice(count: number): Diagnostic {
  const changes = count === 1 ? "1 change" : `${count} changes`;
  const detail = `An earlier apply ended before it had stored ${changes}. The state has been completed from the journal.`;
  return warning("The state was recovered", detail);
}

function unusedName(path: string): string {
  for (let count = 1; ; count++) if (!fs.existsSync(`${path}.kept-${count}`)) return `${path}.kept-${count}`;
}
