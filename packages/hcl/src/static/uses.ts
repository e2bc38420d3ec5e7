import { stringAsTemplate } from "../json/strings.ts";
import type { Call, Expression, Reference, Step } from "../tree.ts";

function keysOf(steps: readonly Step[]): Expression[] {
  return steps.flatMap((step) => (step.kind === "index" ? [step.key] : []));
}

/** The expressions directly inside this one, in the order in which they are written. */
export function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "literal":
    case "splat-item":
    case "object-key":
      return [];
    case "reference":
      return keysOf(expression.steps);
    case "access":
      return [expression.source, ...keysOf(expression.steps)];
    case "splat":
      return [expression.source, expression.each];
    case "call":
      return expression.arguments;
    case "unary":
      return [expression.operand];
    case "operation":
      return [expression.first, ...expression.rest.map(({ operand }) => operand)];
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case "parentheses":
    case "interpolation":
      return [expression.inner];
    case "tuple":
      return expression.items;
    case "object":
    case "json-object":
      return expression.pairs.flatMap(({ key, value }) => [key, value]);
    case "for":
      return [expression.collection, expression.key, expression.value, expression.condition].filter(
        (part) => part !== undefined,
      );
    case "template":
      return expression.parts;
    case "join":
      return [expression.loop];
    case "json-string":
      return [stringAsTemplate(expression).expression];
  }
}

/** The references that a scope must answer: not those to loop variables. They are the nodes that it will be given. */
export function referencesIn(expression: Expression): readonly Reference[] {
  const found: Reference[] = [];
  const visit = (node: Expression, bound: readonly (string | undefined)[]): void => {
    if (node.kind === "reference" && !bound.includes(node.root)) found.push(node);
    for (const child of childrenOf(node)) {
      const isInLoop = node.kind === "for" && child !== node.collection;
      visit(child, isInLoop ? [...bound, node.keyName, node.valueName] : bound);
    }
  };
  visit(expression, []);
  return found;
}

/** Every call of a function inside an expression. */
export function callsIn(expression: Expression): readonly Call[] {
  const found: Call[] = [];
  const visit = (node: Expression): void => {
    if (node.kind === "call") found.push(node);
    for (const child of childrenOf(node)) visit(child);
  };
  visit(expression);
  return found;
}
