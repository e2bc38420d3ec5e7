import type { Diagnostic } from "@planwalk/diagnostics";
import { stringValue, tupleValue, type Value } from "@planwalk/values/internal";
import { stringAsTemplate } from "../json/strings.ts";
import type { Expression, JsonString, ObjectKey, Tuple } from "../tree.ts";
import { compileCall } from "./call.ts";
import { compileConditional } from "./conditional.ts";
import { compileFor } from "./for.ts";
import { compileObject } from "./object.ts";
import { compileOperation, compileUnary } from "./operators.ts";
import { addAll, type Evaluation, evaluation, fail } from "./problems.ts";
import { compileAccess, compileReference } from "./reference.ts";
import { CONSTANTS_ONLY, type Scope } from "./scope.ts";
import { compileLiteral, measured } from "./size.ts";
import { compileSplat } from "./splat.ts";
import { compileJoin, compileTemplate } from "./template.ts";

/**
 * An expression, made ready to run in any scope. After an error the value still says what it can of the result's type,
 * because the arm of a conditional that is not taken has its errors dropped and yet helps to decide the type.
 */
export type Computation = (scope: Scope, diagnostics: Diagnostic[]) => Value;

/** Without a scope only constants are allowed, and a JSON string is plain text rather than a template. */
export function evaluate(expression: Expression, scope: Scope = CONSTANTS_ONLY): Evaluation {
  const diagnostics: Diagnostic[] = [];
  return evaluation(compute(expression, scope, diagnostics), diagnostics);
}

const computations = new WeakMap<Expression, Computation>();

export function compute(expression: Expression, scope: Scope, diagnostics: Diagnostic[]): Value {
  let computation = computations.get(expression);
  if (!computation) {
    computation = compile(expression);
    computations.set(expression, computation);
  }
  return computation(scope, diagnostics);
}

/** What the tree alone decides is decided here, once, and not again for each instance or each element of a loop. */
export function compile(expression: Expression): Computation {
  switch (expression.kind) {
    case "literal":
      return compileLiteral(expression);
    case "reference":
      return compileReference(expression);
    case "access":
      return compileAccess(expression);
    case "splat":
      return compileSplat(expression);
    case "splat-item":
      throw new TypeError("A splat's item has a value only inside its splat.");
    case "call":
      return compileCall(expression);
    case "unary":
      return compileUnary(expression);
    case "operation":
      return compileOperation(expression);
    case "conditional":
      return compileConditional(expression);
    case "parentheses":
    case "interpolation":
      return compile(expression.inner);
    case "tuple":
      return compileTuple(expression);
    case "object":
    case "json-object":
      return compileObject(expression);
    case "object-key":
      return compileKey(expression);
    case "for":
      return compileFor(expression);
    case "template":
      return compileTemplate(expression);
    case "join":
      return compileJoin(expression);
    case "json-string":
      return compileJsonString(expression);
  }
}

export function computeAll(computations: readonly Computation[], scope: Scope, diagnostics: Diagnostic[]): Value[] {
  const values = new Array<Value>(computations.length);
  for (let index = 0; index < values.length; index++)
    values[index] = (computations[index] as Computation)(scope, diagnostics);
  return values;
}

function compileTuple({ items, range }: Tuple): Computation {
  const computations = items.map(compile);
  return (scope, diagnostics) =>
    measured(tupleValue(computeAll(computations, scope, diagnostics)), scope, range, diagnostics);
}

function compileKey({ written, range }: ObjectKey): Computation {
  const name = stringValue(written.root);
  if (written.steps.length === 0) return () => name;
  const detail = "Put parentheses around this key to use the value that it refers to, or quotes to use it as text.";
  return (_scope, diagnostics) => fail(diagnostics, "Key needs quotes or parentheses", detail, range);
}

function compileJsonString(string: JsonString): Computation {
  return (scope, diagnostics) => {
    if (scope === CONSTANTS_ONLY) return stringValue(string.text);
    const parsed = stringAsTemplate(string);
    addAll(diagnostics, parsed.diagnostics);
    return compute(parsed.expression, scope, diagnostics);
  };
}
