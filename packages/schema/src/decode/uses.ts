import { type Call, callsIn, type Expression, type Reference, referencesIn } from "@planwalk/hcl";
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
