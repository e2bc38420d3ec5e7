import { constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { systemProgram } from "../process/programs.ts";

export interface Pipe {
  readonly reader: Readable;
  /** A descriptor, which the caller closes once its child has it. */
  readonly writer: number;
}

/**
 * What Node calls a pipe is a socket, and Linux cannot open one as `/dev/stdout`. Node has no call that makes a real pipe,
 * so this is a named one. There is none where it is not needed, or cannot be made.
 */
export async function realPipe(): Promise<Pipe | undefined> {
  const mkfifo = process.platform === "linux" ? systemProgram("mkfifo") : undefined;
  if (!mkfifo) return undefined;
  const [{ execFileSync }, { Socket }] = await Promise.all([import("node:child_process"), import("node:net")]);
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "planwalk-"));
    const path = join(folder, "output");
    execFileSync(mkfifo, [path], { stdio: "ignore" });
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return { writer: openSync(path, constants.O_WRONLY), reader: new Socket({ fd, writable: false }) };
  } catch {
    // Without a temporary folder the command can still run, and nearly all do not mind a socket.
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}
