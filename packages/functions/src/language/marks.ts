import type { LanguageFunction } from "@planwalk/hcl";
import {
  boolType,
  boolValue,
  containsMark,
  dynamicType,
  hasMark,
  type Mark,
  nullValue,
  transform,
  unknownValue,
  type Value,
  withMarks,
  withoutMarks,
} from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import { ANYTHING, value } from "../signature/inputs.ts";

function ofAnyValue(call: (subject: Value) => Value): LanguageFunction {
  return define({ inputs: [value("value", ANYTHING)], returns: dynamicType, mayBeNull: true, call });
}

const marksBut = (subject: Value, unwanted: Mark) => subject.marks.filter((mark) => mark !== unwanted);

export const sensitive = ofAnyValue((subject) => withMarks(subject, ["sensitive"]));

export const nonsensitive = ofAnyValue((subject) => withMarks(withoutMarks(subject), marksBut(subject, "sensitive")));

export const issensitive = ofAnyValue((subject) => {
  if (hasMark(subject, "sensitive")) return boolValue(true);
  // The value may yet turn out to be sensitive.
  return subject.kind === "unknown" ? unknownValue(boolType) : boolValue(false);
});

function nullIfEphemeral(part: Value): Value {
  if (!hasMark(part, "ephemeral")) return part;
  return withMarks(
    part.kind === "unknown" ? unknownValue(part.type) : nullValue(part.type),
    marksBut(part, "ephemeral"),
  );
}

export const ephemeralasnull = ofAnyValue((subject) =>
  containsMark(subject, "ephemeral") ? transform(subject, nullIfEphemeral) : subject,
);
