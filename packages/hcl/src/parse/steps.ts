import { formatPlace, spanning } from "@planwalk/diagnostics/internal";
import type { Token } from "../scan/token.ts";
import type { Expression, Step } from "../tree.ts";
import type { Cursor } from "./cursor.ts";
import { parseAnyExpression } from "./expression.ts";
import { numberLiteral, placeholder } from "./literals.ts";

function withSteps(source: Expression, steps: readonly Step[]): Expression {
  const last = steps.at(-1);
  if (!last) return source;
  const range = spanning(source.range, last.range);
  return source.kind === "reference" ? { ...source, steps, range } : { kind: "access", source, steps, range };
}

function splat(source: Expression, each: Expression): Expression {
  return { kind: "splat", source, each, range: spanning(source.range, each.range) };
}

/** The attributes, indexes and splats that follow a term. */
export function parseSteps(cursor: Cursor, term: Expression): Expression {
  let source = term;
  let steps: Step[] = [];
  let splats = 0;
  for (let opener = cursor.peek(); opener.kind === "." || opener.kind === "["; opener = cursor.peek()) {
    cursor.take();
    if (cursor.takeIf("*")) {
      cursor.descend();
      splats++;
      const each = opener.kind === "." ? parseAttributeSplat(cursor, opener) : parseFullSplat(cursor, opener);
      source = splat(withSteps(source, steps), each);
      steps = [];
    } else {
      const step = opener.kind === "." ? parseDotted(cursor, opener) : parseIndex(cursor, opener);
      if (step) steps.push(step);
      else {
        cursor.report("Attribute name expected", "A name must follow the dot.");
        cursor.hasLostTrack = true;
      }
    }
  }
  cursor.ascend(splats);
  return withSteps(source, steps);
}

function parseDotted(cursor: Cursor, dot: Token): Step | undefined {
  const name = cursor.takeIf("name");
  if (name) return { kind: "attribute", name: cursor.textOf(name), range: cursor.rangeFrom(dot) };
  const number = cursor.takeIf("number");
  if (!number) return undefined;
  const range = cursor.rangeFrom(dot);
  if (!cursor.textOf(number).includes(".")) return { kind: "index", key: numberLiteral(cursor, number), range };
  cursor.report("Unusable index", "Two indexes in a row need brackets, as in [0][1].", number);
  return { kind: "index", key: placeholder(range), range };
}

function parseIndex(cursor: Cursor, open: Token): Step {
  return cursor.withNewlines(false, () => {
    const start = cursor.checkpoint();
    const key = parseAnyExpression(cursor);
    if (cursor.derailedSince(start)) cursor.skipPast("]");
    else closeBracket(cursor, open);
    return { kind: "index", key, range: cursor.rangeFrom(open) };
  });
}

function closeBracket(cursor: Cursor, open: Token): void {
  if (cursor.take().kind === "]" || cursor.hasLostTrack) return;
  // Terraform points at where the search for the bracket ended, so the detail says where it began.
  const detail = `The index that opens at ${formatPlace(cursor.rangeOf(open))} needs a "]" straight after its key.`;
  cursor.report("Missing closing bracket", detail, cursor.skipPast("]"));
}

/** `[*]` applies all the steps after it to each element. */
function parseFullSplat(cursor: Cursor, open: Token): Expression {
  closeBracket(cursor, open);
  return parseSteps(cursor, { kind: "splat-item", range: cursor.rangeFrom(open) });
}

/** `.*` applies only dotted steps to each element, and leaves a bracket to the whole result. */
function parseAttributeSplat(cursor: Cursor, open: Token): Expression {
  const item: Expression = { kind: "splat-item", range: cursor.rangeFrom(open) };
  const steps: Step[] = [];
  for (let dot = cursor.takeIf("."); dot; dot = cursor.takeIf(".")) {
    const step = parseDotted(cursor, dot);
    if (!step) {
      const detail = cursor.sees("*")
        ? "One .* cannot follow another. Write [*] for both."
        : "A name must follow the dot.";
      cursor.suspect("Attribute name expected", detail);
      cursor.hasLostTrack = true;
      break;
    }
    steps.push(step);
  }
  return withSteps(item, steps);
}
