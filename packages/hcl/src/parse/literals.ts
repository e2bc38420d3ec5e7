import type { Range } from "@planwalk/diagnostics";
import { boolValue, Numbers, nullValue, numberValue, unknownValue, type Value } from "@planwalk/values/internal";
import { REFUSED_VALUE } from "../refusals.ts";
import type { Token } from "../scan/token.ts";
import type { Literal } from "../tree.ts";
import type { Cursor } from "./cursor.ts";

/** Stands for something that has already been reported. */
export function placeholder(range: Range): Literal {
  return { kind: "literal", value: unknownValue(), range };
}

export function keywordValue(name: string): Value | undefined {
  if (name === "null") return nullValue();
  return name === "true" || name === "false" ? boolValue(name === "true") : undefined;
}

export function numberLiteral(cursor: Cursor, token: Token): Literal {
  const range = cursor.rangeOf(token);
  const number = Numbers.parse(cursor.textOf(token));
  if (number !== undefined) return { kind: "literal", value: numberValue(number), range };
  if (Numbers.isPastLimit(cursor.textOf(token)))
    cursor.report(REFUSED_VALUE, 'This number is past the limit "numberBits".', range);
  else cursor.report("Malformed number", "This number is malformed.", range);
  return placeholder(range);
}

const ESCAPE = /\\(?:u[\da-fA-F]{0,4}|U[\da-fA-F]{0,8}|.)|\$\$\{|%%\{/gs;
const SIMPLE_ESCAPES = new Map([
  ["\\n", "\n"],
  ["\\r", "\r"],
  ["\\t", "\t"],
  ['\\"', '"'],
  ["\\\\", "\\"],
  ["$${", "${"],
  ["%%{", "%{"],
]);

function unicodeEscape(written: string): string | undefined {
  if (!/^\\(u.{4}|U.{8})$/.test(written)) return undefined;
  const codePoint = Number.parseInt(written.slice(2), 16);
  const isSurrogate = codePoint >= 0xd800 && codePoint <= 0xdfff;
  return isSurrogate || codePoint > 0x10ffff ? undefined : String.fromCodePoint(codePoint);
}

/** The meaning of a text token between quotes. */
export function quotedText(cursor: Cursor, token: Token): string {
  return cursor.textOf(token).replace(ESCAPE, (written, offset: number) => {
    const meaning = SIMPLE_ESCAPES.get(written) ?? unicodeEscape(written);
    if (meaning !== undefined) return meaning;
    const start = token.start + offset;
    cursor.report(
      "Malformed escape",
      'The escapes are \\n, \\r, \\t, \\", \\\\, and \\uXXXX or \\UXXXXXXXX for a Unicode character.',
      cursor.rangeOf({ start, end: start + written.length }),
    );
    return written;
  });
}

/** The meaning of a text token in a heredoc or a template file, where a backslash is only a backslash. */
export function rawText(cursor: Cursor, token: Token): string {
  return cursor.textOf(token).replace(/\$\$\{|%%\{/g, (written) => written.slice(1));
}
