import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText, type SourceFile } from "@planwalk/diagnostics";
import type { Invocation } from "../command.ts";

/** A file that an argument names, or standard input for "-". Nothing, after a report, if it cannot be read. */
export async function readBytes({ dir, terminal, view }: Invocation, path: string): Promise<Uint8Array | undefined> {
  try {
    return path === "-" ? await terminal.readAll() : readFileSync(resolve(dir, path));
  } catch (thrown) {
    view.fail(`Cannot read ${path}`, thrown instanceof Error ? thrown.message : String(thrown));
    return undefined;
  }
}

export async function readText(invocation: Invocation, path: string): Promise<SourceFile | undefined> {
  const bytes = await readBytes(invocation, path);
  const name = path === "-" ? "<stdin>" : path;
  if (!bytes) return undefined;
  const text = decodeText(bytes);
  if (text !== undefined) return { name, text };
  invocation.view.fail(`Cannot read ${name}`, "It is not UTF-8 text. Save it with that encoding.");
  return undefined;
}
