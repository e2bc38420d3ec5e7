import type { Token } from "../scan/token.ts";
import { bareName, staticPath } from "../static/paths.ts";
import type { Expression, Pair } from "../tree.ts";
import type { Cursor } from "./cursor.ts";
import { parseAnyExpression } from "./expression.ts";
import { parseFor } from "./for.ts";

/** The next expression, or nothing if the parser lost its way inside it. */
export function parseIntact(cursor: Cursor): Expression | undefined {
  const start = cursor.checkpoint();
  const expression = parseAnyExpression(cursor);
  return cursor.derailedSince(start) ? undefined : expression;
}

/** At the end of the file, the bracket that was left open is the more useful place to show. */
function reportMissing(cursor: Cursor, open: Token, summary: string, detail: string): void {
  if (cursor.sees("end")) cursor.suspect("Unclosed bracket", `This "${open.kind}" is never closed.`, open);
  else cursor.suspect(summary, detail);
}

export function parseTuple(cursor: Cursor): Expression {
  const open = cursor.take();
  if (cursor.takeWord("for")) return parseFor(cursor, open, "]");
  const items: Expression[] = [];
  while (!cursor.takeIf("]")) {
    const item = parseIntact(cursor);
    if (item) {
      items.push(item);
      if (cursor.sees("]") || cursor.takeIf(",")) continue;
      reportMissing(cursor, open, "Comma expected between items", 'A comma or "]" should come here.');
    }
    cursor.skipPast("]");
    break;
  }
  return { kind: "tuple", items, range: cursor.rangeFrom(open) };
}

export function parseObject(cursor: Cursor): Expression {
  const open = cursor.take();
  if (cursor.takeWord("for")) return parseFor(cursor, open, "}");
  return cursor.withNewlines(true, () => {
    const pairs: Pair[] = [];
    while (!cursor.takeIf("}")) {
      if (cursor.takeIf("newline")) continue;
      const pair = parsePair(cursor, open);
      if (pair) {
        pairs.push(pair);
        if (cursor.sees("}") || cursor.takeIf(",") || cursor.takeIf("newline")) continue;
        reportMissing(cursor, open, "Comma or new line expected", 'A comma, a new line or "}" should come here.');
      }
      cursor.skipPast("}");
      break;
    }
    return { kind: "object", pairs, range: cursor.rangeFrom(open) };
  });
}

function parsePair(cursor: Cursor, open: Token): Pair | undefined {
  const first = cursor.peek();
  const key = parseIntact(cursor);
  if (!key) return undefined;
  if (!cursor.takeIf("=") && !cursor.takeIf(":")) {
    reportMissing(cursor, open, "Key without a value", 'An object\'s key must be followed by "=" and a value.');
    return undefined;
  }
  const value = parseIntact(cursor);
  return value && { key: first.kind === "name" ? asObjectKey(key, cursor.textOf(first)) : key, value };
}

function asObjectKey(key: Expression, firstWord: string): Expression {
  const { range } = key;
  if (key.kind === "literal") return { kind: "object-key", written: bareName(firstWord, range), range };
  return key.kind === "reference" && staticPath(key.steps) ? { kind: "object-key", written: key, range } : key;
}
