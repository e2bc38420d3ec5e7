import { type Call, callsIn, type Expression, type Reference, referencesIn } from "@planwalk/hcl";
import type { Reading } from "./reading.ts";

export interface Uses {
  readonly references: readonly Reference[];
  readonly calls: readonly Call[];
}

/** Each expression of a body, with the iterators that it can see. */
function* expressionsIn(reading: Reading, iterators: readonly string[]): Generator<[Expression, readonly string[]]> {
  for (const { expression } of reading.arguments.values()) yield [expression, iterators];
  for (const { sources } of reading.nested.values()) {
    for (const source of sources) {
      const inside = source.kind === "dynamic" ? [...iterators, source.iterator] : iterators;
      if (source.kind === "dynamic") yield [source.forEach, iterators];
      if (source.kind === "dynamic" && source.label) yield [source.label, inside];
      yield* expressionsIn(source.content, inside);
    }
  }
}

export function usesOf(reading: Reading): Uses {
  const expressions = [...expressionsIn(reading, [])];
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
