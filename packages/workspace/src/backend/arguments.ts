import { resolve } from "node:path";
import { type BackendSettings, isCompoundSetting } from "@planwalk/backends/internal";
import { parseFile } from "@planwalk/configs/internal";
import type { SourceFile } from "@planwalk/diagnostics";
import { stringValue } from "@planwalk/values";
import type { Operation } from "../operation.ts";
import { maskedFile, pointingInto } from "../variables/masking.ts";
import { readOwnFile } from "../workdir/folder.ts";
import { settingsIn } from "./attributes.ts";

/** What `-backend-config` gives: `name=value`, or a file of settings. Later ones win, and an empty one adds nothing. */
export function settingsFromArguments(
  op: Operation,
  dir: string,
  type: string,
  args: readonly string[],
): BackendSettings {
  return new Map(args.filter(Boolean).flatMap((argument) => [...settingsFrom(op, dir, type, argument)]));
}

function settingsFrom(op: Operation, dir: string, type: string, argument: string): BackendSettings {
  const [, name, text = ""] = /^\s*([\w.-]+)\s*=(.*)$/s.exec(argument) ?? [];
  if (name && !isCompoundSetting(type, name)) return new Map([[name, { value: stringValue(text) }]]);
  if (name) return settingsInFile(op, { name: "-backend-config", text: argument });
  const content = readOwnFile(resolve(dir, argument));
  if (content !== undefined) return settingsInFile(op, { name: argument, text: content });
  // It may be a value whose name was left out, and so a secret.
  const which = /^[\w./-]+$/.test(argument) && /[./]/.test(argument) ? argument : "of the name given";
  return op.fail("Invalid -backend-config", `It takes NAME=VALUE or a file, and there is no file ${which}.`);
}

function settingsInFile(op: Operation, file: SourceFile): BackendSettings {
  const { body, diagnostics } = parseFile(file);
  const detail = "The text is hidden, because a backend's settings may hold a secret.";
  op.check(pointingInto(maskedFile(file), diagnostics, false).map((problem) => ({ ...problem, detail })));
  return settingsIn(op, file, body).settings;
}
