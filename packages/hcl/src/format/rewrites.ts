import type { Attribute, Block, Body } from "../body/body.ts";
import { depthChange, type Word, word } from "./word.ts";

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
  const { start, end, file } = expression.range;
  if (isVariable && name === "type") return [{ start, end, apply: modernType }];
  if (expression.kind !== "interpolation") return [];
  const endsLine = /^[ \t]*\r?\n/.test(file.text.slice(end));
  return [{ start, end, apply: (words) => unwrapped(words, endsLine) }];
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
function unwrapped(words: readonly Word[], endsLine: boolean): readonly Word[] {
  const inside = words.slice(2, -2);
  if (words[0]?.kind !== "quote-open" || hasHeredocInterpolation(inside)) return words;
  const isContent = ({ kind }: Word) => kind !== "newline";
  const content = inside.slice(inside.findIndex(isContent), inside.findLastIndex(isContent) + 1);
  const outermost = outsideBrackets(content);
  const last = content.at(-1);
  const isEnclosed = content[0]?.kind === "(" && outermost.length === 1;
  const breaksLine = !content.every(isContent) || outermost.some((each) => each !== last && isLineComment(each));
  const endsHeredoc = last?.kind === "heredoc-close";
  const hidesRestOfLine = !endsLine && (endsHeredoc || (last !== undefined && isLineComment(last)));
  if (isEnclosed || !(breaksLine || hidesRestOfLine)) return content;
  return [word("("), ...content, ...(endsHeredoc ? [word("newline", "\n")] : []), word(")")];
}

function isLineComment({ kind, text }: Word): boolean {
  return kind === "comment" && text.endsWith("\n");
}

/** Each pair of brackets, with all that is in it, counts as its closing one. */
function outsideBrackets(words: readonly Word[]): Word[] {
  let depth = 0;
  return words.filter((each) => {
    depth += depthChange(each);
    return depth === 0;
  });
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
