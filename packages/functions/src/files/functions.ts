import { toBase64 } from "@exodus/bytes/base64.js";
import { FunctionError, type LanguageFunction } from "@planwalk/hcl";
import { boolType, boolValue, setType, setValue, stringType, stringValue, type Value } from "@planwalk/values/internal";
import { hashesOn } from "../crypto/hashes.ts";
import type { FunctionHost } from "../host.ts";
import { define } from "../signature/define.ts";
import { text } from "../signature/inputs.ts";
import { textToText } from "../signature/text-to-text.ts";
import { expandHome, locate, onDisk, readBytes, readText } from "./access.ts";
import { matchingFiles } from "./glob.ts";
import { baseName, cleanPath, directoryName, isAbsolute, relativePath } from "./paths.ts";

function exists(host: FunctionHost, path: string): Value {
  const kind = onDisk(() => host.fileKind(locate(host, path)));
  if (kind === "file" || kind === undefined) return boolValue(kind === "file");
  throw new FunctionError(`"${path}" is there, but it is ${kind === "directory" ? "a folder" : "no regular file"}`);
}

function filesUnder(host: FunctionHost, folder: string, pattern: string): Value {
  const files = onDisk(() => matchingFiles(host, `${cleanPath(folder)}/${pattern}`));
  const names = files.map((file) => stringValue(relativePath(folder, file)));
  return setValue(stringType, names);
}

export function fileSetFunction(host: FunctionHost, respell = (pattern: string) => pattern): LanguageFunction {
  return define({
    inputs: [text("path"), text("pattern")],
    returns: setType(stringType),
    call: (folder, pattern) => filesUnder(host, folder, respell(pattern)),
  });
}

/** The functions that read the disk. */
export function fileFunctions(host: FunctionHost): Record<string, LanguageFunction> {
  const ofBytes = (print: (bytes: Uint8Array) => string) => textToText("path", (path) => print(readBytes(host, path)));
  return {
    file: textToText("path", (path) => readText(host, path)),
    filebase64: ofBytes((bytes) => toBase64(bytes)),
    fileexists: define({ inputs: [text("path")], returns: boolType, call: (path) => exists(host, path) }),
    fileset: fileSetFunction(host),
    ...Object.fromEntries(hashesOn(host).map(([name, hash]) => [`file${name}`, ofBytes(hash)])),
  };
}

export function pathFunctions(host: FunctionHost): Record<string, LanguageFunction> {
  return {
    basename: textToText("path", baseName),
    dirname: textToText("path", directoryName),
    abspath: textToText("path", (path) => cleanPath(isAbsolute(path) ? path : `${host.workingDirectory}/${path}`)),
    pathexpand: textToText("path", (path) => expandHome(host, path)),
  };
}
