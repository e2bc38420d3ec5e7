import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { hasCode } from "@planwalk/diagnostics/internal";
import { type LongStore, stateText } from "../state-text.ts";
import type { StateStore } from "../store.ts";
import { isSpecialFile, linkTarget, removeStagedFiles, writeFileAtomically } from "./atomic-file.ts";
import { writeDatedBackup } from "./dated-backup.ts";
import { FileLock } from "./file-lock.ts";
import { readWhole, repair } from "./in-place.ts";
import { describeHolder, removeLockInfo, writeLockInfo } from "./lock-info.ts";
import { realPath } from "./real-path.ts";

const JOURNAL_SUFFIX = ".journal";

/** Terraform's -state, -state-out and -backup. */
export interface StatePaths {
  readonly state?: string;
  /** Where to write, if not to the file that is read. */
  readonly stateOut?: string;
  /** False for no backup. By default it is the name of the written file with `backupSuffix`. */
  readonly backup?: string | false;
  readonly backupSuffix?: string;
  /** In place of that default, each backup gets a name of its own, with the time. */
  readonly datesBackups?: boolean;
}

/** A state in a file, locked as Terraform locks it. Relative paths start from `dir`. */
export function fileState(path: string, options: Omit<StatePaths, "state"> & { dir?: string } = {}): StateStore {
  const dir = resolve(options.dir ?? ".");
  const input = resolve(dir, path);
  const output = resolve(dir, options.stateOut ?? path);
  const { backupSuffix = ".backup", backup = output + backupSuffix } = options;
  let held: FileLock | undefined;

  const store: LongStore = {
    takesBytes: true,
    name: path,
    address: realPath(input),
    writesElsewhere: output !== input,
    // Beside the real file, so that every folder that links to this state finds it.
    journalPath: () => (isSpecialFile(output) ? undefined : linkTarget(output) + JOURNAL_SUFFIX),
    async read() {
      try {
        return stateText(isSpecialFile(input) ? fs.readFileSync(input) : readWhole(linkTarget(input)));
      } catch (thrown) {
        if (hasCode(thrown, "ENOENT")) return undefined;
        throw thrown;
      }
    },
    async write(text) {
      if (held) return held.replaceContent(text);
      fs.mkdirSync(dirname(output), { recursive: true });
      writeFileAtomically(output, text, { keepsLinks: true });
    },
    async backUp(text) {
      if (backup === false || isSpecialFile(output)) return;
      if (options.datesBackups && options.backup === undefined) writeDatedBackup(output, text);
      else writeFileAtomically(resolve(dir, backup), text);
    },
    async tryLock(operation) {
      if (isSpecialFile(output)) return { locked: true, async release() {} };
      fs.mkdirSync(dirname(output), { recursive: true });
      const lock = FileLock.take(output);
      if (!lock) return { locked: false, holder: describeHolder(output) };
      try {
        if (fs.existsSync(linkTarget(output) + JOURNAL_SUFFIX)) removeStagedFiles(output);
        repair(linkTarget(output));
        writeLockInfo(output, operation);
      } catch (thrown) {
        lock.release();
        throw thrown;
      }
      held = lock;
      return {
        locked: true,
        async release() {
          held = undefined;
          try {
            removeLockInfo(output);
          } finally {
            lock.release();
          }
        },
      };
    },
  };
  return store;
}
