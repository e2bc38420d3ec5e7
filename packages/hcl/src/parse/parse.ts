import { type Diagnostic, positionAt, type SourceFile } from "@planwalk/diagnostics/internal";
import type { ParsedBody } from "../body/body.ts";
import { emptyBody } from "../body/native-body.ts";
import { Abandoned, DEFAULT_MAX_NESTING, type ParseOptions } from "../limits.ts";
import type { Expression } from "../tree.ts";
import { Cursor, type Source } from "./cursor.ts";
import { parseAnyExpression } from "./expression.ts";
import { placeholder } from "./literals.ts";
import { parseBody } from "./structure.ts";
import { parseTemplateUntil } from "./template.ts";

/** As much of an expression as could be read, and its mistakes. */
export interface ParsedExpression {
  readonly expression: Expression;
  readonly diagnostics: readonly Diagnostic[];
}

function wholeFile(file: SourceFile, options: ParseOptions | undefined): Source {
  const range = { file, start: 0, end: file.text.length };
  return { text: file.text, range, maxNesting: options?.maxNesting ?? DEFAULT_MAX_NESTING };
}

function unlessAbandoned<T>(cursor: Cursor, parse: () => T): T | undefined {
  try {
    return parse();
  } catch (thrown) {
    if (!(thrown instanceof Abandoned)) throw thrown;
    cursor.diagnostics.push(thrown.diagnostic);
    return undefined;
  }
}

/** A file of arguments and blocks in the native syntax. */
export function parseNative(file: SourceFile, options?: ParseOptions): ParsedBody {
  return parseBodySource(wholeFile(file, options));
}

/** Some whole items of a file: `text` is what it has from `start` on. */
export function parseNativePart(file: SourceFile, start: number, text: string): ParsedBody {
  return parseBodySource({ text, range: { file, start, end: start + text.length }, maxNesting: DEFAULT_MAX_NESTING });
}

function parseBodySource(source: Source): ParsedBody {
  const cursor = new Cursor(source, "code");
  const body = unlessAbandoned(cursor, () => parseBody(cursor)) ?? emptyBody(source.range);
  return { body, diagnostics: withoutEchoes(cursor.diagnostics) };
}

/**
 * A second error on a line is an echo of the first. After a missing quote, text is read as code and code as text, so
 * nothing from there on is reported but that.
 */
function withoutEchoes(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  const lineOf = ({ range }: Diagnostic) => (range ? positionAt(range.file, range.start).line : 0);
  const missingQuote = diagnostics.find(({ code }) => code === "line-break-in-a-quoted-string");
  const heard = missingQuote
    ? [...diagnostics.filter((one) => lineOf(one) < lineOf(missingQuote)), missingQuote]
    : diagnostics;
  const lines = new Set<number>();
  return heard.filter((one) => !lines.has(lineOf(one)) && lines.add(lineOf(one)));
}

export function parseExpressionSource(source: Source): ParsedExpression {
  const cursor = new Cursor(source, "code");
  cursor.seesNewlines = false;
  const expression = unlessAbandoned(cursor, () => parseAnyExpression(cursor)) ?? placeholder(source.range);
  if (cursor.diagnostics.length === 0 && !cursor.sees("end")) {
    cursor.report("Text after the expression", "The expression is complete before this point.");
  }
  return { expression, diagnostics: cursor.diagnostics };
}

export function parseTemplateSource(source: Source): ParsedExpression {
  const cursor = new Cursor(source, "template");
  const expression = unlessAbandoned(cursor, () => parseTemplateUntil(cursor, cursor.peek(), "end"));
  return { expression: expression ?? placeholder(source.range), diagnostics: cursor.diagnostics };
}

/** Text that is one expression, on any number of lines. */
export function parseExpression(file: SourceFile, options?: ParseOptions): ParsedExpression {
  return parseExpressionSource(wholeFile(file, options));
}

/** Text that is a template with no quotes around it, as `templatefile` reads. */
export function parseTemplate(file: SourceFile, options?: ParseOptions): ParsedExpression {
  return parseTemplateSource(wholeFile(file, options));
}
