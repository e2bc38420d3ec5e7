import type { Diagnostic, Range } from "@planwalk/diagnostics";
import {
  isSequence,
  NO_MARKS,
  Numbers,
  stringType,
  stringValue,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import type { Join, Template } from "../tree.ts";
import { type Computation, compile } from "./evaluate.ts";
import { templatePrefix } from "./prefix.ts";
import { convertOrReport, fail, failedSince } from "./problems.ts";
import type { Scope } from "./scope.ts";
import { limitsOf, refuseSize } from "./size.ts";

const { toText } = Numbers;
const INVALID = "Cannot put this value in a string";

function textOfPart(part: Value, range: Range, diagnostics: Diagnostic[]): string {
  if (part.kind === "string") return part.value;
  if (part.kind === "number") return toText(part.value);
  if (part.kind === "null") {
    fail(diagnostics, INVALID, "This is null, which cannot be part of a string.", range);
    return "";
  }
  const text = convertOrReport(part, stringType, diagnostics, INVALID, range);
  return text?.kind === "string" ? text.value : "";
}

function tooLong(scope: Scope, range: Range, diagnostics: Diagnostic[]): Value {
  refuseSize("stringLength", scope, range, diagnostics);
  return unknownValue(stringType);
}

export function compileTemplate({ parts, range }: Template): Computation {
  const [first] = parts;
  if (parts.length === 1 && first?.kind === "literal" && first.value.kind === "string") return () => first.value;

  const pieces = parts.map((part) => ({ valueIn: compile(part), at: part.range }));
  return (scope, diagnostics) => {
    const start = diagnostics.length;
    const { stringLength } = limitsOf(scope);
    let text = "";
    let isKnown = true;
    let marks = NO_MARKS;
    for (let index = 0; index < pieces.length; index++) {
      const { valueIn, at } = pieces[index] as (typeof pieces)[number];
      const value = valueIn(scope, diagnostics);
      if (value.marks.length > 0 && value.kind !== "null") marks = unionMarks(marks, value.marks);
      if (value.kind === "unknown") isKnown = false;
      else {
        const more = value.kind === "string" ? value.value : textOfPart(value, at, diagnostics);
        if (text.length + more.length > stringLength) return tooLong(scope, range, diagnostics);
        if (isKnown) text += more;
      }
    }
    if (isKnown) return withMarks(stringValue(text), marks);
    const prefix = text === "" || failedSince(diagnostics, start) ? undefined : templatePrefix(text);
    return withMarks(unknownValue(stringType, { notNull: true, prefix }), marks);
  };
}

export function compileJoin({ loop, range }: Join): Computation {
  const resultsIn = compile(loop);
  return (scope, diagnostics) => {
    const results = resultsIn(scope, diagnostics);
    if (!isSequence(results)) return unknownValue(stringType);
    let text = "";
    let { marks } = results;
    for (const result of results.items) {
      if (result.kind === "unknown") return withMarks(unknownValue(stringType), marks);
      marks = unionMarks(marks, result.marks);
      const more = textOfPart(result, range, diagnostics);
      if (text.length + more.length > limitsOf(scope).stringLength) return tooLong(scope, range, diagnostics);
      text += more;
    }
    return withMarks(stringValue(text), marks);
  };
}
