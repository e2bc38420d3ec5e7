const LINE_WIDTH = 80;
const BREAK = /[\r\n\x85\u2028\u2029]/;
const UNPRINTABLE = /[^\n\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const NEEDS_ESCAPE = /[^\x20\x21\x23-\x5b\x5d-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;

const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  "\0": "0",
  "\x07": "a",
  "\b": "b",
  "\t": "t",
  "\n": "n",
  "\v": "v",
  "\f": "f",
  "\r": "r",
  "\x1b": "e",
  '"': '"',
  "\\": "\\",
  "\x85": "N",
  "\xa0": "_",
  "\u2028": "L",
  "\u2029": "P",
};

function escapeSequence(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [letter, width] = code <= 0xff ? ["x", 2] : code <= 0xffff ? ["u", 4] : ["U", 8];
  return `\\${SHORT_ESCAPES[character] ?? letter + code.toString(16).toUpperCase().padStart(width, "0")}`;
}

/** Each character as it is written between double quotes. After a leading byte order mark, all are escaped. */
function escaped(text: string): string[] {
  const escapesAll = text.startsWith("\ufeff");
  return Array.from(text, (c) => (escapesAll || NEEDS_ESCAPE.test(c) ? escapeSequence(c) : c));
}

export function fitsOneLine(text: string): boolean {
  return !BREAK.test(text);
}

export function quotedScalar(text: string): string {
  return `"${escaped(text).join("")}"`;
}

/** A long line is broken at its first lone or leading space past the line width. */
function foldedQuotedScalar(text: string, lead: string, indent: string): string {
  const pieces = escaped(text);
  let result = `${lead}"`;
  let column = result.length;
  for (const [at, piece] of pieces.entries()) {
    const isInside = at > 0 && at < pieces.length - 1;
    const breaks = piece === " " && pieces[at - 1] !== " " && column > LINE_WIDTH && isInside;
    const written = breaks ? indent + (pieces[at + 1] === " " ? "\\" : "") : piece;
    result += breaks ? `\n${written}` : written;
    column = (breaks ? 0 : column) + written.length;
  }
  return `${result}"\n`;
}

function literalScalar(text: string, lead: string, indent: string): string {
  const lines = text.split(/(?<=[\n\u2028\u2029])/);
  const last = lines.at(-1) ?? "";
  const isEmptyLine = (line: string) => line.length === 1 && BREAK.test(line);
  const indentHint = text.startsWith(" ") || BREAK.test(text.charAt(0)) ? "2" : "";
  const chomping = fitsOneLine(last) ? "-" : isEmptyLine(last) ? "+" : "";
  const body = lines.map((line) => (isEmptyLine(line) ? line : indent + line)).join("");
  return `${lead}|${indentHint}${chomping}\n${body}${chomping === "-" ? "\n" : ""}`;
}

/** Text of several lines is written as a literal block, unless that would hide or lose a character. */
export function stringScalar(text: string, lead: string, indent: string): string {
  const isLiteral = text.includes("\n") && !UNPRINTABLE.test(text) && !/ ($|[\n\u2028\u2029])/.test(text);
  return (isLiteral ? literalScalar : foldedQuotedScalar)(text, lead, indent);
}
