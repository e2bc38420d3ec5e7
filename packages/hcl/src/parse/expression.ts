import type { Token, TokenKind } from "../scan/token.ts";
import type { Expression, Operator } from "../tree.ts";
import { parseCall } from "./call.ts";
import { parseObject, parseTuple } from "./collections.ts";
import type { Cursor } from "./cursor.ts";
import { keywordValue, numberLiteral, placeholder } from "./literals.ts";
import { parseSteps } from "./steps.ts";
import { parseTemplateUntil } from "./template.ts";

const LOOSEST_FIRST: readonly (readonly Operator[])[] = [
  ["||"],
  ["&&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"],
];
const PRECEDENCE = new Map<TokenKind, number>(
  LOOSEST_FIRST.flatMap((operators, level) => operators.map((operator) => [operator, level] as const)),
);

export function parseAnyExpression(cursor: Cursor): Expression {
  cursor.descend();
  const expression = parseConditional(cursor);
  cursor.ascend();
  return expression;
}

function parseConditional(cursor: Cursor): Expression {
  const first = cursor.peek();
  const start = cursor.checkpoint();
  const condition = parseOperations(cursor, 0);
  if (cursor.derailedSince(start) || !cursor.takeIf("?")) return condition;

  const beforeTrue = cursor.checkpoint();
  const whenTrue = parseAnyExpression(cursor);
  if (cursor.derailedSince(beforeTrue)) return condition;
  if (!cursor.takeIf(":")) {
    cursor.report("Incomplete conditional", "A conditional has three parts: CONDITION ? IF_TRUE : IF_FALSE.");
    return condition;
  }
  const beforeFalse = cursor.checkpoint();
  const whenFalse = parseAnyExpression(cursor);
  if (cursor.derailedSince(beforeFalse)) return condition;
  return { kind: "conditional", condition, whenTrue, whenFalse, range: cursor.rangeFrom(first) };
}

/** Precedence climbing: each operand takes the operators that bind more tightly than the one before it. */
function parseOperations(cursor: Cursor, loosest: number): Expression {
  const firstToken = cursor.peek();
  let checkpoint = cursor.checkpoint();
  const first = parseOperand(cursor);
  const rest: { operator: Operator; operand: Expression }[] = [];
  while (!cursor.derailedSince(checkpoint)) {
    const level = PRECEDENCE.get(cursor.peek().kind);
    if (level === undefined || level < loosest) break;
    const operator = cursor.take().kind as Operator;
    checkpoint = cursor.checkpoint();
    cursor.descend();
    rest.push({ operator, operand: parseOperations(cursor, level + 1) });
    cursor.ascend();
  }
  return rest.length === 0 ? first : { kind: "operation", first, rest, range: cursor.rangeFrom(firstToken) };
}

function parseOperand(cursor: Cursor): Expression {
  const first = cursor.peek();
  return parseSteps(cursor, parseTerm(cursor, first));
}

function parseTerm(cursor: Cursor, first: Token): Expression {
  switch (first.kind) {
    case "name":
      return parseNamed(cursor);
    case "number":
      return numberLiteral(cursor, cursor.take());
    case "quote-open":
      return parseTemplateUntil(cursor, cursor.take(), "quote-close");
    case "heredoc-open":
      return parseTemplateUntil(cursor, cursor.take(), "heredoc-close");
    case "(":
      return cursor.withNewlines(false, () => parseParentheses(cursor));
    case "[":
      return cursor.withNewlines(false, () => parseTuple(cursor));
    case "{":
      return cursor.withNewlines(false, () => parseObject(cursor));
    case "-":
    case "!": {
      cursor.take();
      cursor.descend();
      const operand = parseOperand(cursor);
      cursor.ascend();
      return { kind: "unary", operator: first.kind, operand, range: cursor.rangeFrom(first) };
    }
    default:
      if (first.kind === "end") cursor.suspect("Expression expected", "The text ends where a value should begin.");
      else cursor.suspect("Value expected", "A value should begin here.");
      cursor.hasLostTrack = true;
      return placeholder(cursor.rangeOf(first));
  }
}

function parseNamed(cursor: Cursor): Expression {
  const name = cursor.take();
  if (cursor.sees("(") || cursor.sees("::")) return parseCall(cursor, name);
  const root = cursor.textOf(name);
  const range = cursor.rangeOf(name);
  const value = keywordValue(root);
  return value ? { kind: "literal", value, range } : { kind: "reference", root, steps: [], range };
}

function parseParentheses(cursor: Cursor): Expression {
  const open = cursor.take();
  const start = cursor.checkpoint();
  const inner = parseAnyExpression(cursor);
  if (cursor.checkpoint() > start) {
    cursor.skipPast(")");
    return inner;
  }
  if (!cursor.sees(")")) {
    cursor.report("Unclosed parenthesis", 'A ")" should come here.');
    cursor.hasLostTrack = true;
  }
  cursor.take();
  return { kind: "parentheses", inner, range: cursor.rangeFrom(open) };
}
