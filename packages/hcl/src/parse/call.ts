import type { Token } from "../scan/token.ts";
import type { Call, Expression } from "../tree.ts";
import type { Cursor } from "./cursor.ts";
import { parseAnyExpression } from "./expression.ts";
import { placeholder } from "./literals.ts";

export function parseCall(cursor: Cursor, first: Token): Expression {
  let name = cursor.textOf(first);
  while (cursor.takeIf("::")) {
    const part = cursor.take();
    if (part.kind !== "name") return abandonCall(cursor, first, part, 'A name must follow "::".');
    name += `::${cursor.textOf(part)}`;
  }
  const nameRange = cursor.rangeFrom(first);
  const open = cursor.take();
  if (open.kind !== "(")
    return abandonCall(cursor, first, open, 'A name with "::" is a function\'s, so "(" must follow.');
  const given = cursor.withNewlines(false, () => parseArguments(cursor, first));
  return { kind: "call", name, ...given, nameRange, range: cursor.rangeFrom(first) };
}

function abandonCall(cursor: Cursor, first: Token, culprit: Token, detail: string): Expression {
  cursor.report("Invalid function call", detail, culprit);
  const range = cursor.rangeFrom(first);
  while (!cursor.takeIf("(") && !cursor.sees("end")) cursor.take();
  cursor.skipPast(")");
  return placeholder(range);
}

function parseArguments(cursor: Cursor, name: Token): Pick<Call, "arguments" | "expandsLast"> {
  const given: Expression[] = [];
  while (!cursor.takeIf(")")) {
    const start = cursor.checkpoint();
    given.push(parseAnyExpression(cursor));
    if (!cursor.derailedSince(start)) {
      const separator = cursor.take();
      if (separator.kind === ",") continue;
      if (separator.kind === ")") break;
      if (separator.kind === "..." && cursor.takeIf(")")) return { arguments: given, expandsLast: true };
      reportSeparator(cursor, name, separator);
    }
    cursor.skipPast(")");
    break;
  }
  return { arguments: given, expandsLast: false };
}

function reportSeparator(cursor: Cursor, name: Token, found: Token): void {
  if (found.kind === "...") cursor.suspect("Invalid function call", 'Only the last argument may take "...".', found);
  else if (found.kind === "end") cursor.report("Unclosed function call", 'This call never gets its ")".', name);
  else cursor.report("Comma expected between arguments", 'A comma or ")" should come here.', found);
}
