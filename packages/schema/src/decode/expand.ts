import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import { type Expression, evaluate, type Scope, withVariables } from "@planwalk/hcl";
import {
  convert,
  describeType,
  integerValue,
  isMapping,
  isPrimitiveType,
  isSequence,
  type Marks,
  NO_MARKS,
  objectValue,
  stringType,
  stringValue,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";
import type { DynamicBlock, NestedBlocks, Reading } from "./reading.ts";

/** Where expressions are evaluated, and where their mistakes go. */
export interface Context {
  readonly scope: Scope;
  readonly diagnostics: Diagnostic[];
  /** Those of the `for_each` that made this very block. Its arguments inherit them. */
  readonly marks: Marks;
  /** Inside the stand-in for the blocks of an unknown `for_each`, where every argument is unknown. */
  readonly isStandIn: boolean;
  /** Fills with the dynamic blocks that have made a block. */
  readonly expanded: Set<DynamicBlock>;
}

/** One block, as written or as made by a dynamic block. */
export interface Occurrence {
  readonly label: string | undefined;
  readonly content: Reading;
  readonly context: Context;
  readonly range: Range;
}

export function evaluateIn({ scope, diagnostics }: Context, expression: Expression): Value | undefined {
  const evaluation = evaluate(expression, scope);
  if (evaluation.diagnostics.length === 0) return evaluation.value;
  for (const diagnostic of evaluation.diagnostics) diagnostics.push(diagnostic);
  return evaluation.diagnostics.some(({ severity }) => severity === "error") ? undefined : evaluation.value;
}

/** The blocks of one type in their order. There is no saying how many there are if a dynamic block has a mistake. */
export function expand({ sources }: NestedBlocks, outer: Context): Occurrence[] | undefined {
  const inherited = outer.marks.length === 0 ? outer : { ...outer, marks: NO_MARKS };
  const expansions = sources.map((source) =>
    source.kind === "dynamic"
      ? expandDynamic(source, outer)
      : [{ label: source.label, content: source.content, context: inherited, range: source.range }],
  );
  return expansions.every((expansion) => expansion !== undefined) ? expansions.flat() : undefined;
}

function iterations(collection: Value): (readonly [key: Value, value: Value])[] {
  if (isMapping(collection)) return Array.from(collection.entries, ([key, value]) => [stringValue(key), value]);
  if (!isSequence(collection)) return [[unknownValue(), unknownValue()]];
  return collection.items.map((item, index) => [collection.kind === "set" ? item : integerValue(index), item]);
}

function expandDynamic(source: DynamicBlock, outer: Context): Occurrence[] | undefined {
  const collection = evaluateForEach(source.forEach, outer);
  if (!collection) return undefined;
  const { diagnostics, expanded } = outer;
  const isStandIn = outer.isStandIn || collection.kind === "unknown";
  const occurrences: Occurrence[] = [];
  for (const [key, value] of iterations(collection)) {
    const iterator = objectValue([
      ["key", key],
      ["value", value],
    ]);
    const scope = withVariables(outer.scope, new Map([[source.iterator, iterator]]));
    const context = { scope, diagnostics, marks: collection.marks, isStandIn, expanded };
    if (!isStandIn) expanded.add(source);
    if (!isStandIn) scope.observer?.reached(source.range);
    const label = source.label && evaluateLabel(source.label, context);
    if (source.label && label === undefined) return undefined;
    occurrences.push({ label, content: source.content, context, range: source.range });
  }
  if (occurrences.length > 0) diagnostics.push(...source.diagnostics);
  return occurrences;
}

function evaluateForEach(expression: Expression, context: Context): Value | undefined {
  const value = evaluateIn(context, expression);
  if (!value || isSequence(value) || isMapping(value)) return value;
  if (value.kind === "unknown" && !isPrimitiveType(value.type)) return value;
  const found = value.kind === "null" ? "null" : `a ${describeType(value.type)}`;
  const detail = `A dynamic block repeats over a list, a set or a map, but this is ${found}.`;
  context.diagnostics.push(error("Unusable for_each in a dynamic block", detail, expression.range));
  return undefined;
}

function evaluateLabel(expression: Expression, context: Context): string | undefined {
  const value = evaluateIn(context, expression);
  if (!value) return undefined;
  const conversion = convert(value, stringType);
  if (conversion.ok && conversion.value.kind === "string" && value.marks.length === 0) return conversion.value.value;
  const detail =
    value.marks.length > 0
      ? "A label is shown wherever its block is, so it cannot come from a sensitive or ephemeral value."
      : value.kind === "unknown"
        ? "A label must be known while planning, and this one is not known until apply."
        : "A label must be a string.";
  context.diagnostics.push(error("Unusable label in a dynamic block", detail, expression.range));
  return undefined;
}
