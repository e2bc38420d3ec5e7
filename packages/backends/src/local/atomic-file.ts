import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { hasCode } from "@planwalk/diagnostics/internal";
import { piecesOf } from "../pieces.ts";
import { finishOverwriting, pendingPathOf } from "./in-place.ts";

export const PRIVATE_MODE = 0o600;

/** A complete, flushed copy that has not yet taken the place of its target. */
export interface StagedFile {
  /** Open for writing. Whoever commits the file closes it. */
  readonly descriptor: number;
  /** Tells whether the copy became the target, or its content went into the file that was there. */
  commit(): "replaced" | "overwritten";
  discard(): void;
}

/** The file that a path names, through symbolic links, even if that file does not exist yet. */
export function linkTarget(path: string): string {
  try {
    return fs.realpathSync(path);
  } catch (thrown) {
    if (!hasCode(thrown, "ENOENT")) throw thrown;
  }
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return linkTarget(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** With `keepsLinks`, a file that has other hard links stays one file. */
export function stageFile(path: string, content: string | Uint8Array, { keepsLinks = false } = {}): StagedFile {
  const target = linkTarget(path);
  const staged = join(dirname(target), `.${basename(target)}.${Math.random().toString(36).slice(2)}.tmp`);
  const descriptor = fs.openSync(staged, "wx", PRIVATE_MODE);
  const discard = () => {
    fs.closeSync(descriptor);
    fs.rmSync(staged, { force: true });
  };
  try {
    copyAccess(target, descriptor);
    for (const piece of piecesOf(content)) fs.writeFileSync(descriptor, piece);
    fs.fsyncSync(descriptor);
  } catch (thrown) {
    discard();
    throw thrown;
  }
  const commit = () => {
    const hasLinks = keepsLinks && (fs.statSync(target, { throwIfNoEntry: false })?.nlink ?? 0) > 1;
    const isReplaced = !hasLinks && tryRenaming(staged, target);
    if (!isReplaced) fs.renameSync(staged, pendingPathOf(target));
    flushFolder(dirname(target));
    if (isReplaced) return "replaced";
    finishOverwriting(target);
    return "overwritten";
  };
  return { descriptor, commit, discard };
}

/** False for a target that is open on Windows, is a mount point, or is another user's in a folder with the sticky bit. */
function tryRenaming(staged: string, target: string): boolean {
  try {
    fs.renameSync(staged, target);
    return true;
  } catch (thrown) {
    if (hasCode(thrown, "EBUSY", "EPERM")) return false;
    throw thrown;
  }
}

/** Copies that a killed process never committed hold secrets. Only for one who holds the file's lock. */
export function removeStagedFiles(path: string): void {
  const target = linkTarget(path);
  const prefix = `.${basename(target)}.`;
  for (const name of fs.readdirSync(dirname(target))) {
    const isStaged = name.startsWith(prefix) && /^[a-z0-9]+\.tmp$/.test(name.slice(prefix.length));
    if (isStaged) fs.rmSync(join(dirname(target), name), { force: true });
  }
}

/** A device or a pipe, such as /dev/null, must be written to and not replaced. */
export function isSpecialFile(path: string): boolean {
  return fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false;
}

/**
 * Writes a file so that a crash leaves the old content or the new. A new file is private to its owner; an existing one
 * keeps its mode, and a symbolic link stays a link.
 */
export function writeFileAtomically(
  path: string,
  content: string | Uint8Array,
  options?: { keepsLinks?: boolean },
): void {
  if (isSpecialFile(path)) {
    fs.writeFileSync(path, content);
    return;
  }
  const staged = stageFile(path, content, options);
  try {
    staged.commit();
  } catch (thrown) {
    staged.discard();
    throw thrown;
  }
  fs.closeSync(staged.descriptor);
}

function copyAccess(from: string, descriptor: number): void {
  const existing = fs.statSync(from, { throwIfNoEntry: false });
  if (!existing) return;
  // Only root may give a file away, but anyone may keep a group that they belong to.
  for (const owner of [existing.uid, -1]) {
    try {
      fs.fchownSync(descriptor, owner, existing.gid);
      break;
    } catch {}
  }
  fs.fchmodSync(descriptor, existing.mode & 0o777);
}

export function flushFolder(path: string): void {
  // Some file systems cannot flush a folder, and the rename has happened either way.
  try {
    const descriptor = fs.openSync(path, "r");
    try {
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  } catch {}
}
