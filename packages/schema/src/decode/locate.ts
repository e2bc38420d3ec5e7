import type { Range } from "@planwalk/diagnostics";
import { asList, asPairs, type Expression, evaluate } from "@planwalk/hcl";
import { identical, type Path, type Value } from "@planwalk/values";
import { isSingular } from "../model/members.ts";
import type { NestedBlocks, Reading } from "./reading.ts";

/**
 * Where a provider's message about `path` belongs: the argument that the path ends at, or else the innermost block
 * that it certainly leads into.
 */
export function locate(reading: Reading, [step, ...rest]: Path): Range {
  const name = step?.kind === "attribute" ? step.name : "";
  const key = rest[0]?.kind === "index" ? rest[0].key : undefined;
  const beyond = key ? rest.slice(1) : rest;
  const argument = reading.arguments.get(name);
  if (argument && beyond.length === 0)
    return ((key && elementOf(argument.expression, key)) ?? argument.expression).range;
  const blocks = reading.nested.get(name);
  const inner = blocks && blockAt(blocks, key);
  return inner ? locate(inner, beyond) : reading.missingItemRange;
}

function positionOf(key: Value): number {
  return key.kind === "number" && typeof key.value === "number" ? key.value : -1;
}

function elementOf(expression: Expression, key: Value): Expression | undefined {
  if (key.kind === "number") return asList(expression)?.[positionOf(key)];
  return asPairs(expression)?.find((pair) => identical(evaluate(pair.key).value, key))?.value;
}

function blockAt({ schema, sources }: NestedBlocks, key: Value | undefined): Reading | undefined {
  const written = sources.filter((source) => source.kind === "static");
  if (!key) return isSingular(schema.nesting) ? written[0]?.content : undefined;
  return (key.kind === "string" ? written.find(({ label }) => label === key.value) : written[positionOf(key)])?.content;
}
