import { FunctionError, type LanguageFunction } from "@planwalk/hcl";
import {
  boolType,
  boolValue,
  setType,
  setValue,
  stringType,
  stringValue,
  type Type,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values";
import { outerMarks } from "../collections/shape.ts";
import { HASHES } from "../crypto/hashes.ts";
import { toBase64 } from "../encoding/bytes.ts";
import type { FunctionHost } from "../host.ts";
import { define } from "../signature/define.ts";
import { asText, UNKNOWN_OR_MARKED, value } from "../signature/inputs.ts";
import { quoted } from "../signature/secrecy.ts";
import { textToText } from "../signature/text-to-text.ts";
import { expandHome, locate, onDisk, readBytes, readText } from "./access.ts";
import { matchingFiles } from "./glob.ts";
import { baseName, cleanPath, directoryName, isAbsolute, relativePath } from "./paths.ts";

// Paths arrive with their marks, so that a message can name one that is no secret.
const markedText = (name: string) => value(name, UNKNOWN_OR_MARKED, stringType);

function ofPath(type: Type, answer: (path: Value) => Value): LanguageFunction {
  return define({
    inputs: [markedText("path")],
    returns: type,
    call: (path) => withMarks(path.kind === "unknown" ? unknownValue(type) : answer(path), path.marks),
  });
}

function exists(host: FunctionHost, path: Value): Value {
  const kind = onDisk([path], () => host.fileKind(locate(host, path)));
  if (kind === "file" || kind === undefined) return boolValue(kind === "file");
  throw new FunctionError(
    `${quoted(path)} is there, but it is ${kind === "directory" ? "a folder" : "no regular file"}`,
  );
}

function filesUnder(host: FunctionHost, path: Value, pattern: Value): Value {
  if (path.kind === "unknown" || pattern.kind === "unknown") return unknownValue(setType(stringType));
  const folder = cleanPath(asText(path, 0));
  const files = onDisk([path, pattern], () => matchingFiles(host, `${folder}/${asText(pattern, 1)}`));
  return setValue(
    stringType,
    files.map((file) => stringValue(relativePath(folder, file))),
  );
}

/** The functions that read the disk. */
export function fileFunctions(host: FunctionHost): Record<string, LanguageFunction> {
  const ofBytes = (print: (bytes: Uint8Array) => string) =>
    ofPath(stringType, (path) => stringValue(print(readBytes(host, path))));
  return {
    file: ofPath(stringType, (path) => stringValue(readText(host, path))),
    filebase64: ofBytes(toBase64),
    fileexists: ofPath(boolType, (path) => exists(host, path)),
    fileset: define({
      inputs: [markedText("path"), markedText("pattern")],
      returns: setType(stringType),
      call: (path, pattern) => withMarks(filesUnder(host, path, pattern), outerMarks([path, pattern])),
    }),
    ...Object.fromEntries(Object.entries(HASHES).map(([name, hash]) => [`file${name}`, ofBytes(hash)])),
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
