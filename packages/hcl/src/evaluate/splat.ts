import type { Diagnostic } from "@planwalk/diagnostics";
import {
  dynamicType,
  isSequence,
  listType,
  listValue,
  type Type,
  tupleType,
  tupleValue,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import type { Expression, Splat } from "../tree.ts";
import { kindOf } from "./access.ts";
import { type Computation, compile } from "./evaluate.ts";
import { concealSince, fail, failedSince } from "./problems.ts";
import { compileSteps } from "./reference.ts";
import type { Scope } from "./scope.ts";
import { measured } from "./size.ts";

/** Evaluates a splat or its `each`, with `item` as the element that is being visited. */
type Visit = (item: Value, scope: Scope, diagnostics: Diagnostic[]) => Value;

export function compileSplat(splat: Splat): Computation {
  const visit = compileVisit(splat);
  // The outermost source is an expression of its own, which reads no item.
  return (scope, diagnostics) => measured(visit(unknownValue(), scope, diagnostics), scope, splat.range, diagnostics);
}

function compileVisit(expression: Expression): Visit {
  if (expression.kind === "splat-item") return (item) => item;
  if (expression.kind !== "access" && expression.kind !== "splat") {
    const valueIn = compile(expression);
    return (_item, scope, diagnostics) => valueIn(scope, diagnostics);
  }
  const sourceOf = compileVisit(expression.source);
  if (expression.kind === "access") {
    const applySteps = compileSteps(expression.steps);
    return (item, scope, diagnostics) => applySteps(sourceOf(item, scope, diagnostics), scope, diagnostics);
  }
  const visit = compileVisit(expression.each);
  return (item, scope, diagnostics) => {
    const start = diagnostics.length;
    const source = sourceOf(item, scope, diagnostics);
    if (failedSince(diagnostics, start)) return unknownValue();
    return withMarks(spread(source, expression, visit, scope, diagnostics), source.marks);
  };
}

function spread(source: Value, splat: Splat, visit: Visit, scope: Scope, diagnostics: Diagnostic[]): Value {
  const kind = kindOf(source);
  const isSingle = kind !== "list" && kind !== "set" && kind !== "tuple";
  if (source.kind === "null") {
    if (isSingle) return tupleValue([]);
    return fail(
      diagnostics,
      "Cannot splat null",
      `This ${kind} is null, so a splat has nothing to visit.`,
      splat.source.range,
    );
  }
  if (kind === "dynamic") return unknownValue();

  const each = (item: Value) => visit(item, scope, diagnostics);
  if (source.kind === "unknown" && !isSingle) {
    return unknownValue(resultType(source.type, each), { ...source.refinement, notNull: true });
  }

  const start = diagnostics.length;
  const elements = isSequence(source) ? source : tupleValue([source]);
  const results = elements.items.map(each);
  concealSince(diagnostics, start, source.marks);
  // A single value that may yet be null makes either one element or none.
  if (source.kind === "unknown" && !source.refinement.notNull) return unknownValue();
  if (failedSince(diagnostics, start)) {
    return unknownValue(resultType(elements.type, (item) => visit(item, scope, [])));
  }
  if (elements.kind === "tuple") return tupleValue(results);
  if (results.length === 0) return unknownValue(resultType(elements.type, each), { notNull: true, maxLength: 0 });

  const types = new Set(results.map(({ type }) => type));
  types.delete(dynamicType);
  if (types.size <= 1) return listValue([...types][0] ?? dynamicType, results);
  return fail(
    diagnostics,
    "Invalid splat",
    "The elements give results of different types, which make no list.",
    splat.range,
  );
}

function resultType(source: Type, each: (item: Value) => Value): Type {
  const typeFor = (element: Type) => each(unknownValue(element)).type;
  if (source.kind === "tuple") return tupleType(source.elements.map(typeFor));
  return source.kind === "list" || source.kind === "set" ? listType(typeFor(source.element)) : dynamicType;
}
