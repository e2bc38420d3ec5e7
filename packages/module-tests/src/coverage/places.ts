import type { Condition, Module } from "@planwalk/configs/internal";
import type { Range } from "@planwalk/diagnostics/internal";
import { type Body, childrenOf, type Expression } from "@planwalk/hcl/internal";

interface Place {
  readonly kind: "resource" | "output" | "dynamic" | "branch" | "condition";
  readonly range: Range;
}

/** All in a module that a suite could reach. */
export function placesIn({ variables, locals, outputs, calls, checks, resources }: Module): Place[] {
  return [
    ...[...variables.values()].flatMap(({ validations }) => inConditions(validations)),
    ...[...locals.values()].flatMap(({ expression }) => inExpression(expression)),
    ...[...checks.values()].flatMap(({ assertions }) => inConditions(assertions)),
    ...[...outputs.values()].flatMap(({ range, expression, preconditions }): Place[] => [
      { kind: "output", range },
      ...inExpression(expression),
      ...inConditions(preconditions),
    ]),
    ...[...calls.values()].flatMap((call) =>
      [call.count, call.forEach, ...Array.from(call.arguments.values(), ({ expression }) => expression)].flatMap(
        inExpression,
      ),
    ),
    ...[...resources.values()].flatMap((resource): Place[] => [
      // Nothing lists the instances of an ephemeral resource.
      ...(resource.name.mode === "ephemeral" ? [] : [{ kind: "resource", range: resource.range } as const]),
      ...inExpression(resource.count ?? resource.forEach),
      ...inBody(resource.body),
      ...inConditions([...resource.preconditions, ...resource.postconditions]),
    ]),
  ];
}

function inConditions(conditions: readonly Condition[]): Place[] {
  return conditions.flatMap(({ range, condition }): Place[] => [
    { kind: "condition", range },
    ...inExpression(condition),
  ]);
}

function inExpression(expression: Expression | undefined): Place[] {
  if (!expression) return [];
  const inner = childrenOf(expression).flatMap(inExpression);
  return expression.kind === "conditional" ? [{ kind: "branch", range: expression.range }, ...inner] : inner;
}

function inBody(body: Body): Place[] {
  const { attributes, blocks } = body.readAll();
  return [
    ...[...attributes.values()].flatMap(({ expression }) => inExpression(expression)),
    ...blocks.flatMap(({ type, range, body }): Place[] =>
      type === "dynamic" ? [{ kind: "dynamic", range }, ...inBody(body)] : inBody(body),
    ),
  ];
}
