import { stringAsExpression } from "../json/strings.ts";
import type { Call, Expression, Pair, Reference } from "../tree.ts";
import { bareName } from "./paths.ts";

// Some arguments, such as `depends_on` and `type`, are read for their form and never evaluated.
// Each reading gives `undefined` when the form does not fit.

function asWritten(expression: Expression): Expression | undefined {
  if (expression.kind === "json-string") return stringAsExpression(expression);
  return expression.kind === "object-key" ? expression.written : expression;
}

/** A name and its steps. The keys may be any expressions: `staticPath` tells whether they are literals. */
export function asReference(expression: Expression): Reference | undefined {
  const written = asWritten(expression);
  // A keyword can begin an address too, as in `null.west`, an alias of the provider "null".
  if (written?.kind === "access" && written.source.kind === "literal") {
    const keyword = asReference(written.source);
    return keyword && { ...keyword, steps: written.steps, range: written.range };
  }
  if (written?.kind !== "literal") return written?.kind === "reference" ? written : undefined;
  const { value, range } = written;
  if (value.kind === "bool") return bareName(String(value.value), range);
  return value.kind === "null" ? bareName("null", range) : undefined;
}

/** A name with nothing after it. */
export function asKeyword(expression: Expression): string | undefined {
  const reference = asReference(expression);
  return reference?.steps.length === 0 ? reference.root : undefined;
}

/** The items of a list that is written out, without evaluating them. */
export function asList(expression: Expression): readonly Expression[] | undefined {
  return expression.kind === "tuple" ? expression.items : undefined;
}

/** The keys and values of an object that is written out, without evaluating them. */
export function asPairs(expression: Expression): readonly Pair[] | undefined {
  return expression.kind === "object" || expression.kind === "json-object" ? expression.pairs : undefined;
}

export function asCall(expression: Expression): Call | undefined {
  const written = asWritten(expression);
  return written?.kind === "call" ? written : undefined;
}
