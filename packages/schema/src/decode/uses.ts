import { type Call, callsIn, type Expression, type Reference, referencesIn } from "@planwalk/hcl";
import { isSingular } from "../model/members.ts";
import type { DynamicBlock, Reading } from "./reading.ts";

export interface Uses {
  readonly references: readonly Reference[];
  readonly calls: readonly Call[];
}

/** Each expression of a body, with the iterators that it can see. */
function* expressionsIn(
  reading: Reading,
  iterators: readonly string[],
  enters: (block: DynamicBlock) => boolean,
): Generator<[Expression, readonly string[]]> {
  for (const { expression } of reading.arguments.values()) yield [expression, iterators];
  for (const { sources } of reading.nested.values()) {
    for (const source of sources) {
      const inside = source.kind === "dynamic" ? [...iterators, source.iterator] : iterators;
      if (source.kind === "dynamic") yield [source.forEach, iterators];
      if (source.kind === "dynamic" && source.label) yield [source.label, inside];
      if (source.kind === "static" || enters(source)) yield* expressionsIn(source.content, inside, enters);
    }
  }
}

/** `enters` picks the dynamic blocks whose content counts. */
export function usesOf(reading: Reading, enters: (block: DynamicBlock) => boolean = () => true): Uses {
  const expressions = [...expressionsIn(reading, [], enters)];
  return {
    references: expressions.flatMap(([expression, iterators]) =>
      referencesIn(expression).filter(({ root }) => !iterators.includes(root)),
    ),
    calls: expressions.flatMap(([expression]) => callsIn(expression)),
  };
}

export function usesAt(reading: Reading, name: string): Uses {
  const only = <Part>(parts: ReadonlyMap<string, Part>) => new Map([...parts].filter(([each]) => each === name));
  return usesOf({ ...reading, arguments: only(reading.arguments), nested: only(reading.nested) });
}

export interface Written {
  readonly expression: Expression;
  readonly rest: readonly (string | number)[];
}

/** Blocks that a path cannot tell apart, as in a set or from a dynamic block, all count. */
export function writtenAt(reading: Reading, [name, ...rest]: Written["rest"]): Written[] {
  const whole = (inner: Reading) =>
    Array.from(
      expressionsIn(inner, [], () => true),
      ([expression]) => ({ expression, rest: [] }),
    );
  if (name === undefined) return whole(reading);
  const argument = reading.arguments.get(String(name));
  if (argument) return [{ expression: argument.expression, rest }];
  const nested = reading.nested.get(String(name));
  if (!nested) return [];
  const { schema, sources } = nested;
  const [key, ...inside] = isSingular(schema.nesting) ? [0, ...rest] : rest;
  const isCertain = schema.nesting !== "set" && key !== undefined && sources.every(({ kind }) => kind === "static");
  if (!isCertain) return whole({ ...reading, arguments: new Map(), nested: new Map([[String(name), nested]]) });
  const source = typeof key === "number" ? sources[key] : sources.find(({ label }) => label === key);
  return source ? writtenAt(source.content, inside) : [];
}
