import type { Attribute, Block, Body } from "../body/body.ts";
import { type Word, word } from "./word.ts";

/** Replaces the tokens between two offsets. */
export interface Rewrite {
  readonly start: number;
  readonly end: number;
  apply(words: readonly Word[]): readonly Word[];
}

/** The old spellings in a file, and how to bring each up to date. */
export function rewritesIn(body: Body, parents: readonly string[] = []): Rewrite[] {
  const { attributes, blocks } = body.readAll();
  const isVariable = parents.length === 1 && parents[0] === "variable";
  return [
    ...[...attributes.values()].flatMap((attribute) => rewriteValue(attribute, isVariable)),
    ...blocks.flatMap((block) => [...rewriteLabels(block), ...rewritesIn(block.body, [...parents, block.type])]),
  ];
}

function rewriteValue({ name, expression }: Attribute, isVariable: boolean): Rewrite[] {
  const { start, end } = expression.range;
  if (isVariable && name === "type") return [{ start, end, apply: modernType }];
  return expression.kind === "interpolation" ? [{ start, end, apply: unwrapped }] : [];
}

function collectionOf(collection: string, element: string): Word[] {
  return [word("name", collection), word("("), word("name", element), word(")")];
}

function modernType(words: readonly Word[]): readonly Word[] {
  const written = words.map(({ text }) => text).join("");
  if (/^(list|map|set)$/.test(written)) return collectionOf(written, "any");
  // Terraform 0.11's quoted collections held only strings.
  if (/^"(list|map)"$/.test(written)) return collectionOf(written.slice(1, -1), "string");
  return written === '"string"' ? [word("name", "string")] : words;
}

/** `"${x}"` becomes `x`, in parentheses if it takes several lines. */
function unwrapped(words: readonly Word[]): readonly Word[] {
  const inside = words.slice(2, -2);
  if (words[0]?.kind !== "quote-open" || hasHeredocInterpolation(inside)) return words;
  const isContent = ({ kind }: Word) => kind !== "newline";
  const content = inside.slice(inside.findIndex(isContent), inside.findLastIndex(isContent) + 1);
  const isEnclosed = content[0]?.kind === "(" && content.at(-1)?.kind === ")";
  return isEnclosed || content.every(isContent) ? content : [word("("), ...content, word(")")];
}

function hasHeredocInterpolation(words: readonly Word[]): boolean {
  let openQuotes = 0;
  for (const { kind } of words) {
    if (kind === "quote-open") openQuotes++;
    else if (kind === "quote-close") openQuotes--;
    else if (kind === "sequence-close" && openQuotes === 0) return true;
  }
  return false;
}

function escaped(found: string): string {
  if (found.endsWith("{")) return found.charAt(0) + found;
  if ('"\\\n\r\t'.includes(found)) return JSON.stringify(found).slice(1, -1);
  const hex = (found.codePointAt(0) ?? 0).toString(16);
  return hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`;
}

/** Every label gets quotes, and only the escapes that it needs. Comments inside the header go. */
function rewriteLabels({ type, labels, range }: Block): Rewrite[] {
  const quoted = labels.flatMap((label) => [
    word("quote-open", '"'),
    word("text", label.normalize().replace(/["\\]|[$%]\{|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, escaped)),
    word("quote-close", '"'),
  ]);
  return [{ start: range.start, end: range.end, apply: () => [word("name", type), ...quoted] }];
}
