import * as fs from "node:fs";
import { hasCode } from "@planwalk/diagnostics/internal";
import type { LongText } from "@planwalk/values";
import { linkTarget, stageFile } from "./atomic-file.ts";
import { tryLock } from "./try-lock.ts";

const REPLACED_NOTICE = "This state file was replaced while you waited for its lock. Run the command again.\n";

/** The operating system's lock on a state file: the only lock that Terraform honours. It ends with its process. */
export class FileLock {
  readonly #path: string;
  readonly #createdFile: boolean;
  #descriptor: number;

  /** Nothing if another holds the lock. A missing file is created, empty. */
  static take(path: string): FileLock | undefined {
    for (;;) {
      const existed = fs.existsSync(path);
      const descriptor = fs.openSync(path, fs.constants.O_RDWR | fs.constants.O_CREAT, 0o600);
      let lock: FileLock | undefined;
      try {
        if (!tryLock(descriptor)) return undefined;
        // The last holder may have renamed a new file over this one between the open and the lock.
        if (isStillAt(path, descriptor)) lock = new FileLock(path, descriptor, !existed);
      } finally {
        if (!lock) fs.closeSync(descriptor);
      }
      if (lock) return lock;
    }
  }

  private constructor(path: string, descriptor: number, createdFile: boolean) {
    this.#path = path;
    this.#descriptor = descriptor;
    this.#createdFile = createdFile;
  }

  /**
   * A lock belongs to a file and not to its name, so the new file is locked before it gets the name. A file with a second
   * name is kept, since a Terraform that waits for it could not be told that it was replaced.
   */
  replaceContent(text: LongText): void {
    const staged = stageFile(this.#path, text, { keepsLinks: true });
    let unused = staged.descriptor;
    try {
      if (!tryLock(staged.descriptor)) throw new Error("another process locked the new file");
      if (staged.commit() === "replaced") [unused, this.#descriptor] = [this.#descriptor, staged.descriptor];
    } catch (thrown) {
      staged.discard();
      throw thrown;
    }
    retire(unused);
  }

  release(): void {
    try {
      const isUnused = this.#createdFile && fs.fstatSync(this.#descriptor).size === 0;
      if (isUnused && isStillAt(this.#path, this.#descriptor)) fs.unlinkSync(linkTarget(this.#path));
    } finally {
      retire(this.#descriptor);
    }
  }
}

/** Whether the path still leads to the open file. */
export function isStillAt(path: string, descriptor: number): boolean {
  const named = fs.statSync(path, { throwIfNoEntry: false, bigint: true });
  const open = fs.fstatSync(descriptor, { bigint: true });
  return named?.ino === open.ino && named.dev === open.dev;
}

/**
 * A Terraform that waits for the lock keeps the old file open. It would lock that file next and store its work where no
 * one can read it, so a file without a name is left holding something that Terraform refuses.
 */
function retire(descriptor: number): void {
  try {
    if (fs.fstatSync(descriptor).nlink > 0) return;
    fs.writeSync(descriptor, REPLACED_NOTICE, 0);
    fs.ftruncateSync(descriptor, REPLACED_NOTICE.length);
  } catch (thrown) {
    // The state itself is already in place, and a full disk must not make that look like a failure.
    if (!hasCode(thrown, "ENOSPC")) throw thrown;
  } finally {
    fs.closeSync(descriptor);
  }
}
