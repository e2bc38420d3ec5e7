import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import type { Token } from "./token.ts";

/** Half of a surrogate pair is not text. A decoder leaves one where a byte was not UTF-8. */
export const UNDECODED = /\p{Surrogate}/u;

export function encodingError(range: Range): Diagnostic {
  return error("Text is not UTF-8", "The text here is not UTF-8. Save the file with that encoding.", range);
}

interface Stray {
  readonly characters: RegExp;
  /** Which occurrences in a file, counted from 0, are worth a message. */
  readonly reported: (occurrence: number) => boolean;
  readonly advice: string;
}

const first = (occurrence: number) => occurrence === 0;
const every = () => true;
const firstOpening = (occurrence: number) => occurrence === 0 || occurrence === 2;

const STRAYS: readonly Stray[] = [
  {
    characters: /^[&|^~]$/,
    reported: (occurrence) => occurrence < 4,
    advice: "HCL has no operators on bits. The logical ones are &&, || and !.",
  },
  { characters: /^`$/, reported: firstOpening, advice: "Backticks do not make a string. Use double quotes or <<EOT." },
  { characters: /^'$/, reported: firstOpening, advice: "A string takes double quotes, not single ones." },
  { characters: /^;$/, reported: first, advice: "Remove the semicolon: lines end arguments, and commas part items." },
  { characters: /^[“”‘’]$/, reported: every, advice: 'This is a curly quote. Write a straight one (") instead.' },
  { characters: /^[\u00a0\u202f]$/, reported: every, advice: "This is a no-break space. Write an ordinary space." },
  { characters: /^\0$/, reported: first, advice: "This is a zero byte, as in a binary file. Save the file as UTF-8." },
  { characters: /^\r/, reported: every, advice: "A carriage return must be followed by a line feed." },
];

const SWALLOWS_LINES = /^(#|\/\/)[^\r]*\r\s*\S/;

/** A binary file would otherwise get a message for almost every byte. */
const MOST_REPORTS = 100;

function strayError(text: string, stray: Stray | undefined, range: Range): Diagnostic {
  const codePoint = (text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return error("Stray character", stray?.advice ?? `The character U+${codePoint} has no meaning here.`, range);
}

/** Errors for what can be no part of any HCL. A comment may hold anything. */
export function strayCharacters(
  text: string,
  tokens: readonly Token[],
  rangeOf: (token: Token) => Range,
): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const counts = new Map<Stray, number>();
  const hasUndecoded = UNDECODED.test(text);
  const hasOldLineEnds = text.includes("\r") && !text.trimEnd().includes("\n");
  let toldEncoding = false;
  for (const token of tokens) {
    if (hasUndecoded && token.kind !== "comment" && UNDECODED.test(text.slice(token.start, token.end))) {
      if (!toldEncoding) diagnostics.push(encodingError(rangeOf(token)));
      toldEncoding = true;
    } else if (hasOldLineEnds && token.kind === "comment" && SWALLOWS_LINES.test(text.slice(token.start, token.end))) {
      const detail =
        "Lines here end in a bare carriage return, so this comment would hide the rest of the file. Save it with LF or CRLF.";
      diagnostics.push(error("Invalid line ends", detail, { ...rangeOf(token), end: rangeOf(token).start + 1 }));
    } else if (token.kind === "quoted-newline") {
      const detail = "A quoted string must end on the line where it starts. Write \\n for a line break, or use <<EOT.";
      diagnostics.push(error("Line break in a quoted string", detail, rangeOf(token)));
    } else if (token.kind === "invalid" && diagnostics.length < MOST_REPORTS) {
      const written = text.slice(token.start, token.end);
      const stray = STRAYS.find(({ characters }) => characters.test(written));
      const occurrence = (stray && counts.get(stray)) ?? 0;
      if (stray) counts.set(stray, occurrence + 1);
      if (!stray || stray.reported(occurrence)) diagnostics.push(strayError(written, stray, rangeOf(token)));
    }
  }
  return diagnostics;
}
