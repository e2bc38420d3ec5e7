import { FunctionError } from "@planwalk/hcl";
import type { Value } from "@planwalk/values";
import { fromUtf8 } from "../encoding/bytes.ts";
import type { FunctionHost } from "../host.ts";
import { asText } from "../signature/inputs.ts";
import { isSecret, quoted } from "../signature/secrecy.ts";
import { cleanPath } from "./paths.ts";

export function expandHome({ homeDirectory }: FunctionHost, path: string): string {
  if (!path.startsWith("~")) return path;
  if (!/^~($|[/\\])/.test(path)) throw new FunctionError("only your own home folder can be written with ~", 0);
  if (homeDirectory === undefined) throw new FunctionError("there is no home folder for ~ to stand for", 0);
  return cleanPath(`${homeDirectory}/${path.slice(1)}`);
}

export function locate(host: FunctionHost, path: Value): string {
  return cleanPath(expandHome(host, asText(path, 0)));
}

/** Reports the host's failure as the call's. The host's message may name the path, so a secret one hides it. */
export function onDisk<T>(args: readonly Value[], access: () => T): T {
  try {
    return access();
  } catch (error) {
    if (error instanceof FunctionError || !(error instanceof Error)) throw error;
    throw new FunctionError(args.some(isSecret) ? "the path cannot be read" : `cannot read: ${error.message}`, 0);
  }
}

export function readBytes(host: FunctionHost, path: Value): Uint8Array {
  const bytes = onDisk([path], () => host.readFile(locate(host, path)));
  if (bytes) return bytes;
  throw new FunctionError(`there is no file ${quoted(path)}; a file must exist before the run that reads it`, 0);
}

export function readText(host: FunctionHost, path: Value): string {
  const text = fromUtf8(readBytes(host, path));
  if (text !== undefined) return text;
  throw new FunctionError(`the file ${quoted(path)} is not UTF-8 text; filebase64 reads any bytes`, 0);
}
