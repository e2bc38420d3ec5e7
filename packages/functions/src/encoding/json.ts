import { FunctionError } from "@planwalk/hcl";
import {
  boolType,
  dynamicType,
  numberType,
  stringType,
  stringValue,
  type Type,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import { NULL_OR_UNKNOWN, text, value } from "../signature/inputs.ts";
import { fromJsonText, toJsonText } from "./json-text.ts";

const OPENERS: Readonly<Record<string, string>> = {
  string: '"',
  object: "{",
  map: "{",
  tuple: "[",
  list: "[",
  set: "[",
};

export const jsonencode = define({
  inputs: [value("val", NULL_OR_UNKNOWN)],
  returns: stringType,
  call(subject) {
    if (subject.isWhollyKnown) return stringValue(toJsonText(subject));
    if (subject.kind !== "unknown") return unknownValue(stringType, { prefix: OPENERS[subject.kind] });
    return unknownValue(stringType, subject.refinement.notNull ? { prefix: OPENERS[subject.type.kind] } : undefined);
  },
});

/** What the known start of an unknown document tells about its type. */
function typeFromPrefix(source: Value): Type {
  const first = source.kind === "unknown" ? source.refinement.prefix?.trim()[0] : undefined;
  if (first === undefined || "{[n".includes(first)) return dynamicType;
  if (first === '"') return stringType;
  if ("tf".includes(first)) return boolType;
  if (/[-.\d]/.test(first)) return numberType;
  throw new FunctionError("no JSON document starts like this string", 0);
}

export const jsondecode = define({
  inputs: [text("str")],
  returns: typeFromPrefix,
  mayBeNull: true,
  call: (source) => fromJsonText(source),
});
