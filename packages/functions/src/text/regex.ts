import { FunctionError } from "@planwalk/hcl";
import {
  dynamicType,
  listType,
  listValue,
  nullValue,
  objectValue,
  stringType,
  stringValue,
  type Type,
  tupleValue,
  type Value,
} from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import { text } from "../signature/inputs.ts";
import { compilePattern, type Match, type Pattern } from "./pattern.ts";
import { rememberingLast } from "./remember-last.ts";

function capturingPattern(source: string): Pattern {
  const pattern = compilePattern(source, 0);
  if (pattern.names.includes(undefined) && pattern.names.some((name) => name !== undefined)) {
    throw new FunctionError("either every capture group has a name or none has", 0);
  }
  return pattern;
}

/** A string if the pattern has no groups, an object if they have names, and otherwise a tuple. */
function captured({ names }: Pattern, groups: Match["groups"]): Value {
  const capture = (group: number) => (groups[group] === undefined ? nullValue(stringType) : stringValue(groups[group]));
  if (names.length === 0) return capture(0);
  if (names[0] === undefined) return tupleValue(names.map((_, index) => capture(index + 1)));
  return objectValue(new Map(names.map((name, index) => [name ?? "", capture(index + 1)])));
}

function capturedType(source: Value): Type {
  return source.kind === "string" ? captured(capturingPattern(source.value), []).type : dynamicType;
}

export const regex = define({
  inputs: [text("pattern"), text("string")],
  returns: capturedType,
  call(source, subject) {
    const pattern = capturingPattern(source);
    const [match] = pattern.matches(subject, 1);
    if (!match) throw new FunctionError("nothing in the string matches the pattern");
    return captured(pattern, match.groups);
  },
});

export const regexall = define({
  inputs: [text("pattern"), text("string")],
  returns: (source) => listType(capturedType(source)),
  call(source, subject) {
    const pattern = capturingPattern(source);
    const results = pattern.matches(subject).map((match) => captured(pattern, match.groups));
    return listValue(captured(pattern, []).type, results);
  },
});

/** Text as it stands, a group's number, or its name. */
type Piece = string | number | { readonly name: string };

/** Reads `$1`, `${name}` and `$$`. */
const parseReplacement = rememberingLast((replacement): Piece[] => {
  return replacement.split(/\$(\$|[\p{L}\p{Nd}_]+|\{[\p{L}\p{Nd}_]+\})/u).map((written, index) => {
    if (index % 2 === 0 || written === "$") return written;
    const name = written.startsWith("{") ? written.slice(1, -1) : written;
    return /^(0|[1-9]\d{0,8})$/.test(name) ? Number(name) : { name };
  });
});

/** A reference to a group that does not exist stands for nothing. */
function expand(pieces: readonly Piece[], { names }: Pattern, { groups }: Match): string {
  let text = "";
  for (const piece of pieces) {
    if (typeof piece === "string") text += piece;
    else if (typeof piece === "number") text += groups[piece] ?? "";
    else text += groups.find((group, index) => group !== undefined && names[index - 1] === piece.name) ?? "";
  }
  return text;
}

function replaceMatches(subject: string, pattern: Pattern, replacement: string): string {
  const pieces = parseReplacement(replacement);
  let result = "";
  let copied = 0;
  for (const match of pattern.matches(subject)) {
    result += subject.slice(copied, match.start) + expand(pieces, pattern, match);
    copied = match.end;
  }
  return result + subject.slice(copied);
}

export const replace = define({
  inputs: [text("str"), text("substr"), text("replace")],
  returns: stringType,
  call(subject, search, replacement) {
    if (search.length > 1 && search.startsWith("/") && search.endsWith("/"))
      return stringValue(replaceMatches(subject, compilePattern(search.slice(1, -1), 1), replacement));
    return stringValue((search === "" ? ["", ...subject, ""] : subject.split(search)).join(replacement));
  },
});
