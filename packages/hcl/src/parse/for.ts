import type { Token } from "../scan/token.ts";
import type { Expression, For } from "../tree.ts";
import { parseIntact } from "./collections.ts";
import type { Cursor } from "./cursor.ts";
import { placeholder } from "./literals.ts";

const INVALID = "Malformed for expression";

export type LoopNames = Pick<For, "keyName" | "valueName">;

function expected(cursor: Cursor, what: string): undefined {
  cursor.suspect(INVALID, `${what} should come here.`);
}

/** `k, v in` or `v in`, which follows `for` in expressions and in templates. */
export function parseLoopNames(cursor: Cursor): LoopNames | undefined {
  const first = cursor.takeIf("name");
  const last = first && cursor.takeIf(",") ? cursor.takeIf("name") : first;
  if (!first || !last) return expected(cursor, "The name of a loop variable");
  if (!cursor.takeWord("in")) return expected(cursor, 'The word "in"');
  return { keyName: last === first ? undefined : cursor.textOf(first), valueName: cursor.textOf(last) };
}

/** What follows `[for` or `{for`. */
export function parseFor(cursor: Cursor, open: Token, closer: "]" | "}"): Expression {
  const clauses = parseClauses(cursor);
  if (!clauses || !cursor.takeIf(closer)) {
    if (clauses) expected(cursor, `A "${closer}"`);
    cursor.skipPast(closer);
    if (!clauses) return placeholder(cursor.rangeFrom(open));
  }
  const { ellipsis, ...loop } = clauses;
  if (closer === "}") {
    if (!loop.key) cursor.report(INVALID, "To build an object, write KEY => VALUE.", loop.value.range);
  } else {
    if (loop.key)
      cursor.report(INVALID, "A tuple has no keys. For an object, use { } in place of [ ].", loop.key.range);
    if (ellipsis) cursor.report(INVALID, 'Grouping with "..." needs an object: use { } in place of [ ].', ellipsis);
  }
  return { kind: "for", ...loop, groups: ellipsis !== undefined, range: cursor.rangeFrom(open) };
}

function parseClauses(cursor: Cursor) {
  const names = parseLoopNames(cursor);
  const collection = names && parseIntact(cursor);
  if (!names || !collection) return undefined;
  if (!cursor.takeIf(":")) return expected(cursor, "A colon");

  const first = parseIntact(cursor);
  const key = first && cursor.takeIf("=>") ? first : undefined;
  const value = key ? parseIntact(cursor) : first;
  if (!value) return undefined;

  const ellipsis = cursor.takeIf("...");
  const isFiltered = cursor.takeWord("if");
  const condition = isFiltered ? parseIntact(cursor) : undefined;
  return isFiltered && !condition ? undefined : { ...names, collection, key, value, ellipsis, condition };
}
