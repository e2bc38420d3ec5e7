import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type StateSession, writeFileAtomically } from "@planwalk/backends/internal";
import { type Diagnostic, error, hasErrors, isSystemError } from "@planwalk/diagnostics/internal";
import type { LongText } from "@planwalk/values";
import type { Workdir } from "../workdir/workdir.ts";

const JOURNAL_SUFFICES =
  "The journal has every change. Once the cause is fixed, the next plan or apply here stores them.";

/** A state that its store refuses may be the only record of real objects, so it goes to a file. */
export async function storeOrRescue<S>(
  workdir: Pick<Workdir, "dir" | "options">,
  session: StateSession<S>,
  state: S,
  save = (state: S) => session.save(state),
): Promise<readonly Diagnostic[]> {
  const problems = await save(state);
  if (!hasErrors(problems)) return session.settleNewObjects();
  const text = session.copyOf(state);
  const refusals: string[] = [];
  for (const folder of workdir.options.files && !workdir.options.dir ? [undefined] : [workdir.dir, undefined]) {
    try {
      const path = writeCopy(folder, text);
      const push = `run:\n  ${session.pushCommand} ${shellWord(path)}`;
      const detail = session.isOvertaken
        ? `This run's state is in ${path}, and the stored one is the other run's. Import or delete the objects that only the file has.`
        : session.hasWholeJournal
          ? `${JOURNAL_SUFFICES} If this folder will not be kept, take ${path} along and ${push}`
          : `The new state is in ${path}. Before any other apply, fix the cause and ${push}`;
      return [...problems, error("The state was kept in a file", detail)];
    } catch (thrown) {
      if (!isSystemError(thrown)) throw thrown;
      refusals.push(` ${thrown.message}.`);
    }
  }
  const prospect = session.hasWholeJournal
    ? JOURNAL_SUFFICES
    : "Once the cause is fixed, the next plan or apply here recovers what a journal recorded, and names the changes whose result it lacks.";
  return [...problems, error("No copy of the state could be kept", `${prospect}${refusals.join("")}`)];
}

/** Without a folder, in a temporary one. */
function writeCopy(folder: string | undefined, text: LongText): string {
  const parent = folder ?? fs.mkdtempSync(join(tmpdir(), "planwalk-"));
  try {
    const path = unusedName(parent);
    writeFileAtomically(path, text);
    return path;
  } catch (thrown) {
    if (folder === undefined) fs.rmSync(parent, { recursive: true, force: true });
    throw thrown;
  }
}

function unusedName(folder: string): string {
  for (let count = 1; ; count++) {
    const path = join(folder, count === 1 ? "errored.tfstate" : `errored-${count}.tfstate`);
    if (!fs.existsSync(path)) return path;
  }
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
