import { stringValue } from "@planwalk/values";
import type { Source } from "../parse/cursor.ts";
import { placeholder } from "../parse/literals.ts";
import { type ParsedExpression, parseExpressionSource, parseTemplateSource } from "../parse/parse.ts";
import type { Expression, JsonString } from "../tree.ts";

// A string is parsed once, so that every reader of it meets the same reference nodes.
const templates = new WeakMap<JsonString, ParsedExpression>();

function inside({ text, range, nestingLeft }: JsonString): Source {
  return { text, range: { ...range, start: range.start + 1, end: range.end - 1 }, maxNesting: nestingLeft };
}

function parseAsTemplate(string: JsonString): ParsedExpression {
  const { text, range } = string;
  if (!text.includes("{")) return { expression: { kind: "literal", value: stringValue(text), range }, diagnostics: [] };
  const parsed = parseTemplateSource(inside(string));
  return parsed.diagnostics.length === 0 ? parsed : { ...parsed, expression: placeholder(range) };
}

export function stringAsTemplate(string: JsonString): ParsedExpression {
  let parsed = templates.get(string);
  if (!parsed) {
    parsed = parseAsTemplate(string);
    templates.set(string, parsed);
  }
  return parsed;
}

/** Where JSON must say what native syntax says without quotes, as in `"type": "list(string)"`. */
export function stringAsExpression(string: JsonString): Expression | undefined {
  const { expression, diagnostics } = parseExpressionSource(inside(string));
  return diagnostics.length === 0 ? expression : undefined;
}
