import { constants } from "node:buffer";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import {
  cannotRead,
  decodeText,
  FAILED,
  messageOf,
  type OrFailed,
  type SourceFile,
} from "@planwalk/diagnostics/internal";
import type { StoredText } from "@planwalk/states";
import type { Invocation } from "../command.ts";

export const NOT_TEXT = "It is not UTF-8 text. Save it with that encoding.";

/** A file that an argument names, or standard input for "-". */
export async function readBytes({ dir, terminal, view }: Invocation, path: string): Promise<OrFailed<Uint8Array>> {
  try {
    return path === "-" ? await terminal.readAll() : readFileSync(resolve(dir, path));
  } catch (thrown) {
    view.report([cannotRead(path, messageOf(thrown))]);
    return FAILED;
  }
}

export async function readText(invocation: Invocation, path: string): Promise<OrFailed<SourceFile>> {
  const bytes = await readBytes(invocation, path);
  return bytes && decoded(invocation, nameOf(path), bytes);
}

/** A state may be too long for a string. */
export async function readState(invocation: Invocation, path: string): Promise<OrFailed<StoredText>> {
  const bytes = await readBytes(invocation, path);
  if (bytes && bytes.length > constants.MAX_STRING_LENGTH) return { name: nameOf(path), text: bytes };
  return bytes && decoded(invocation, nameOf(path), bytes);
}

function nameOf(path: string): string {
  return path === "-" ? "<stdin>" : path;
}

function decoded(invocation: Invocation, name: string, bytes: Uint8Array): OrFailed<SourceFile> {
  const text = decodeText(bytes);
  if (text !== undefined) return { name, text };
  invocation.view.report([cannotRead(name, NOT_TEXT)]);
  return FAILED;
}
