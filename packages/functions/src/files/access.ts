import { FunctionError, RefusalError } from "@planwalk/hcl/internal";
import { fromUtf8 } from "../encoding/bytes.ts";
import type { FunctionHost } from "../host.ts";
import { cleanPath } from "./paths.ts";

export function expandHome({ homeDirectory }: FunctionHost, path: string): string {
  if (!path.startsWith("~")) return path;
  if (!/^~($|[/\\])/.test(path)) throw new FunctionError("only your own home folder can be written with ~", 0);
  if (homeDirectory === undefined) throw new FunctionError("there is no home folder for ~ to stand for", 0);
  return cleanPath(`${homeDirectory}/${path.slice(1)}`);
}

export function locate(host: FunctionHost, path: string): string {
  return cleanPath(expandHome(host, path));
}

/** These say nothing of the file, so no fallback may be chosen for them. */
const PASSING_FAILURES = new Set<unknown>(["EMFILE", "ENFILE", "ENOMEM", "EIO"]);

/** Reports the host's failure as the call's. */
export function onDisk<T>(access: () => T): T {
  try {
    return access();
  } catch (error) {
    if (error instanceof FunctionError || !(error instanceof Error)) throw error;
    const isOurFailing = error instanceof RangeError || ("code" in error && PASSING_FAILURES.has(error.code));
    throw new (isOurFailing ? RefusalError : FunctionError)(`it cannot be read: ${error.message}`, 0);
  }
}

export function readBytes(host: FunctionHost, path: string): Uint8Array {
  const bytes = onDisk(() => host.readFile(locate(host, path)));
  if (bytes) return bytes;
  throw new FunctionError(`there is no file "${path}"; a file must exist before the run that reads it`, 0);
}

export function readText(host: FunctionHost, path: string): string {
  const text = fromUtf8(readBytes(host, path));
  if (text !== undefined) return text;
  throw new FunctionError(`the file "${path}" is not UTF-8 text; filebase64 reads any bytes`, 0);
}
