import { formatPlace, type Range } from "@planwalk/diagnostics";
import type { Attribute, Block, Body } from "../body/body.ts";
import { emptyBody, NativeBody } from "../body/native-body.ts";
import type { Token } from "../scan/token.ts";
import type { Cursor } from "./cursor.ts";
import { parseAnyExpression } from "./expression.ts";
import { quotedText } from "./literals.ts";

const NEITHER = "Argument or block expected";
const NEITHER_DETAIL = "Write an argument, NAME = VALUE, or a block, NAME { ... }.";
const ONE_LINE = "Invalid single-line block";
const ONE_LINE_DETAIL =
  'A block on one line holds one argument at most, and then its "}". Otherwise break the line after "{".';

function startsBlock(cursor: Cursor): boolean {
  return cursor.sees("{") || cursor.sees("quote-open") || cursor.sees("name");
}

/** The items of a block that begins at the brace `open`, or of the whole file. */
export function parseBody(cursor: Cursor, open?: Token): Body {
  const closer = open ? "}" : "end";
  const first = open ?? cursor.peek();
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  for (let token = cursor.take(); token.kind !== closer; token = cursor.take()) {
    if (token.kind === "newline") continue;
    if (token.kind !== "name") {
      reportStrayItem(cursor, token, first);
      cursor.skipPast(closer);
      break;
    }
    if (cursor.sees("=")) addAttribute(cursor, attributes, parseAttribute(cursor, token, true));
    else if (startsBlock(cursor)) blocks.push(parseBlock(cursor, token));
    else {
      cursor.report(NEITHER, NEITHER_DETAIL, token);
      cursor.skipLine();
    }
  }
  return new NativeBody(attributes, blocks, cursor.rangeFrom(first));
}

function reportStrayItem(cursor: Cursor, token: Token, open: Token): void {
  if (token.kind === "end") cursor.suspect("Block never ends", 'This block never gets its "}".', open);
  else if (token.kind === "quote-open") cursor.suspect("Quoted argument name", "Write the name without quotes.", token);
  else cursor.suspect(NEITHER, NEITHER_DETAIL, token);
}

function addAttribute(cursor: Cursor, attributes: Map<string, Attribute>, attribute: Attribute): void {
  const { name, nameRange } = attribute;
  const earlier = attributes.get(name);
  if (earlier)
    cursor.report("Argument set twice", `"${name}" is already set at ${formatPlace(earlier.range)}.`, nameRange);
  else attributes.set(name, attribute);
}

function endLine(cursor: Cursor, summary: string, detail: string): void {
  if (cursor.takeIf("newline") || cursor.sees("end")) return;
  cursor.suspect(summary, detail);
  cursor.skipLine();
}

function parseAttribute(cursor: Cursor, name: Token, ownsLine: boolean): Attribute {
  cursor.take();
  const start = cursor.checkpoint();
  const expression = parseAnyExpression(cursor);
  const range = cursor.rangeFrom(name);
  if (cursor.derailedSince(start)) cursor.skipLine();
  else if (ownsLine) endLine(cursor, "Line goes on after an argument", "The line should end here, with no comma.");
  return { name: cursor.textOf(name), expression, range, nameRange: cursor.rangeOf(name) };
}

function parseBlock(cursor: Cursor, type: Token): Block {
  const labels: string[] = [];
  const labelRanges: Range[] = [];
  while (cursor.sees("name") || cursor.sees("quote-open")) {
    const label = cursor.take();
    labels.push(label.kind === "name" ? cursor.textOf(label) : parseQuotedLabel(cursor));
    labelRanges.push(cursor.rangeFrom(label));
  }
  const header = { type: cursor.textOf(type), labels, labelRanges, range: cursor.rangeFrom(type) };
  const open = cursor.takeIf("{");
  if (!open) {
    reportMissingBrace(cursor);
    cursor.skipLine();
    return { ...header, body: emptyBody(header.range) };
  }
  cursor.descend();
  const isOneLine = !cursor.sees("newline") && !cursor.sees("}") && !cursor.sees("end");
  const body = isOneLine ? parseOneLineBody(cursor, open) : parseBody(cursor, open);
  cursor.ascend();
  endLine(cursor, "Line goes on after a block", 'The line should end after the block\'s "}".');
  return { ...header, body };
}

function reportMissingBrace(cursor: Cursor): void {
  const summary = "Malformed block header";
  if (cursor.sees("=")) cursor.report(summary, 'A block takes no "=", and an argument takes no labels.');
  else if (cursor.sees("newline")) cursor.report(summary, 'A block\'s "{" goes on the same line as its name.');
  else cursor.suspect(summary, 'A label or "{" should come here.');
}

function parseQuotedLabel(cursor: Cursor): string {
  let label = "";
  for (let token = cursor.take(); token.kind !== "quote-close"; token = cursor.take()) {
    if (token.kind === "text") label += quotedText(cursor, token);
    else if (token.kind === "${" || token.kind === "%{") {
      cursor.report("Invalid block label", `A label is plain text, so it cannot hold "${token.kind}".`, token);
      cursor.skipPast("sequence-close");
    } else {
      cursor.report("String never ends", "The label has not been closed by this point.", token);
      cursor.skipPast("quote-close");
      break;
    }
  }
  return label;
}

function parseOneLineBody(cursor: Cursor, open: Token): Body {
  const attributes = new Map<string, Attribute>();
  const name = cursor.take();
  if (name.kind === "name" && cursor.sees("=")) addAttribute(cursor, attributes, parseAttribute(cursor, name, false));
  else {
    cursor.report(ONE_LINE, ONE_LINE_DETAIL, name);
    cursor.skipLine();
  }
  if (!cursor.takeIf("}")) {
    if (cursor.sees(",") || cursor.sees("newline")) cursor.report(ONE_LINE, ONE_LINE_DETAIL);
    else cursor.suspect(ONE_LINE, ONE_LINE_DETAIL, cursor.sees("end") ? open : cursor.peek());
    cursor.skipPast("}");
  }
  return new NativeBody(attributes, [], cursor.rangeFrom(open));
}
