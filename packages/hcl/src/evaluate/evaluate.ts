import type { Diagnostic } from "@planwalk/diagnostics";
import { type Path, type PathStep, stringValue, tupleValue, type Value } from "@planwalk/values";
import { stringAsTemplate } from "../json/strings.ts";
import type { Expression, JsonString, ObjectKey, Reference, Step } from "../tree.ts";
import { followPath } from "./access.ts";
import { evaluateCall } from "./call.ts";
import { evaluateConditional } from "./conditional.ts";
import { evaluateFor } from "./for.ts";
import { evaluateJsonObject, evaluateObject } from "./object.ts";
import { evaluateOperation, evaluateUnary } from "./operators.ts";
import { addAll, type Evaluation, evaluation, fail } from "./problems.ts";
import { CONSTANTS_ONLY, type Scope } from "./scope.ts";
import { measured } from "./size.ts";
import { evaluateSplat } from "./splat.ts";
import { evaluateJoin, evaluateTemplate } from "./template.ts";

/** Without a scope only constants are allowed, and a JSON string is plain text rather than a template. */
export function evaluate(expression: Expression, scope: Scope = CONSTANTS_ONLY): Evaluation {
  const diagnostics: Diagnostic[] = [];
  return evaluation(compute(expression, scope, diagnostics), diagnostics);
}

/**
 * After an error the value still says what it can of the result's type, because the arm of a conditional that is
 * not taken has its errors dropped and yet helps to decide the type.
 */
export function compute(expression: Expression, scope: Scope, diagnostics: Diagnostic[]): Value {
  switch (expression.kind) {
    case "literal":
      return measured(expression.value, expression, scope, diagnostics);
    case "reference":
      return evaluateReference(expression, scope, diagnostics);
    case "access":
      return applySteps(compute(expression.source, scope, diagnostics), expression.steps, scope, diagnostics);
    case "splat":
      return measured(evaluateSplat(expression, scope, diagnostics), expression, scope, diagnostics);
    case "splat-item":
      throw new TypeError("A splat's item has a value only inside its splat.");
    case "call":
      return measured(evaluateCall(expression, scope, diagnostics), expression, scope, diagnostics);
    case "unary":
      return evaluateUnary(expression, scope, diagnostics);
    case "operation":
      return measured(evaluateOperation(expression, scope, diagnostics), expression, scope, diagnostics);
    case "conditional":
      return evaluateConditional(expression, scope, diagnostics);
    case "parentheses":
    case "interpolation":
      return compute(expression.inner, scope, diagnostics);
    case "tuple":
      return measured(tupleValue(computeAll(expression.items, scope, diagnostics)), expression, scope, diagnostics);
    case "object":
      return measured(evaluateObject(expression, scope, diagnostics), expression, scope, diagnostics);
    case "object-key":
      return evaluateKey(expression, diagnostics);
    case "for":
      return measured(evaluateFor(expression, scope, diagnostics), expression, scope, diagnostics);
    case "template":
      return evaluateTemplate(expression, scope, diagnostics);
    case "join":
      return evaluateJoin(expression, scope, diagnostics);
    case "json-string":
      return evaluateJsonString(expression, scope, diagnostics);
    case "json-object":
      return measured(evaluateJsonObject(expression, scope, diagnostics), expression, scope, diagnostics);
  }
}

export function computeAll(expressions: readonly Expression[], scope: Scope, diagnostics: Diagnostic[]): Value[] {
  const values = new Array<Value>(expressions.length);
  for (let index = 0; index < values.length; index++)
    values[index] = compute(expressions[index] as Expression, scope, diagnostics);
  return values;
}

const isAttribute = (step: Step) => step.kind === "attribute";

function pathOf(steps: readonly Step[], scope: Scope, diagnostics: Diagnostic[]): Path {
  // Attribute steps are path steps as they stand, and most references have no others.
  if (steps.every(isAttribute)) return steps;
  return steps.map(
    (step): PathStep => (step.kind === "index" ? { kind: "index", key: compute(step.key, scope, diagnostics) } : step),
  );
}

export function applySteps(source: Value, steps: readonly Step[], scope: Scope, diagnostics: Diagnostic[]): Value {
  return followPath(source, pathOf(steps, scope, diagnostics), steps, 0, diagnostics);
}

function evaluateReference(reference: Reference, scope: Scope, diagnostics: Diagnostic[]): Value {
  const path = pathOf(reference.steps, scope, diagnostics);
  const { value, consumed } = scope.resolve(reference, path, diagnostics);
  return followPath(value, path, reference.steps, consumed, diagnostics);
}

function evaluateKey({ written, range }: ObjectKey, diagnostics: Diagnostic[]): Value {
  if (written.steps.length === 0) return stringValue(written.root);
  const detail = "Put parentheses around this key to use the value that it refers to, or quotes to use it as text.";
  return fail(diagnostics, "Ambiguous attribute key", detail, range);
}

function evaluateJsonString(string: JsonString, scope: Scope, diagnostics: Diagnostic[]): Value {
  if (scope === CONSTANTS_ONLY) return stringValue(string.text);
  const parsed = stringAsTemplate(string);
  addAll(diagnostics, parsed.diagnostics);
  return compute(parsed.expression, scope, diagnostics);
}
