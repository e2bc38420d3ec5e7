import { readdirSync, readFileSync, statSync } from "node:fs";
import { cannotRead, failed, hasCode, messageOf, type Outcome, ok } from "@planwalk/diagnostics/internal";

/** A project's folder, and the one that holds what is installed for it. */
export interface Folders {
  /** The root module's folder. */
  readonly dir: string;
  /** Usually `.terraform`. A relative path starts from `dir`. */
  readonly dataDir: string;
}

/** Absence is an answer. Any other refusal by the system is an error, so that it never passes for absence. */
function ifPresent<T>(path: string, read: () => T): Outcome<T | undefined> {
  try {
    return ok(read());
  } catch (thrown) {
    return hasCode(thrown, "ENOENT", "ENOTDIR") ? ok(undefined) : failed([cannotRead(path, `${messageOf(thrown)}.`)]);
  }
}

export function readIfPresent(path: string): Outcome<Buffer | undefined> {
  return ifPresent(path, () => readFileSync(path));
}

export function listIfPresent(path: string): Outcome<string[] | undefined> {
  return ifPresent(path, () => readdirSync(path).sort());
}

/** Follows symbolic links. */
export function isFolder(path: string): boolean {
  const found = ifPresent(path, () => statSync(path));
  return found.ok && found.value?.isDirectory() === true;
}
