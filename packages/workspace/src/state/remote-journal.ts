import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { digestOf, type StateStore } from "@planwalk/backends/internal";
import { type Diagnostic, warning } from "@planwalk/diagnostics/internal";
import { startOfFile } from "../workdir/folder.ts";
import type { Workdir } from "../workdir/workdir.ts";

const JOURNAL_NAME = /^remote-[\da-f]+\.tfstate\.journal$/;
/** Room for the header and the first `base`. */
const OPENING_LENGTH = 512;

/**
 * In the configuration's folder, as for a local state, because people delete the data folder freely. The usual pattern
 * `*.tfstate.*` keeps it out of Git.
 */
export function remoteJournalPlaces(
  workdir: Pick<Workdir, "dir" | "dataDir">,
  { name = "", address = name }: StateStore,
) {
  const file = `remote-${shortDigest(address)}.tfstate.journal`;
  const besideConfiguration = join(workdir.dir, file);
  const inDataFolder = join(workdir.dataDir, "journals", file);
  const ofFirstRelease = join(workdir.dataDir, "journals", `${shortDigest(name)}.journal`);
  return isWritable(workdir.dir)
    ? { journalPath: besideConfiguration, formerJournalPaths: [ofFirstRelease, inDataFolder] }
    : { journalPath: inDataFolder, formerJournalPaths: [ofFirstRelease, besideConfiguration] };
}

/** A new token in a URL, or another name for a host, makes another address of what may be the same state. */
export function strayJournalNotices(journalPath: string, lineage: string): Diagnostic[] {
  const folder = dirname(journalPath);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => JOURNAL_NAME.test(name)) : [];
  return names
    .map((name) => join(folder, name))
    .filter((path) => path !== journalPath && openingOf(path).includes(`"lineage":${JSON.stringify(lineage)}`))
    .map((path) =>
      warning(
        "A journal belongs to another address",
        `${path} holds changes to a state of this lineage at another backend address, so it was not used. Run a plan with that address. If both addresses lead to one state, rename the file to ${journalPath} instead.`,
      ),
    );
}

function shortDigest(text: string): string {
  return digestOf(text).slice(0, 16);
}

function isWritable(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Empty for another user's journal, or one whose apply has just ended. */
function openingOf(path: string): string {
  try {
    return startOfFile(path, OPENING_LENGTH);
  } catch {
    return "";
  }
}
