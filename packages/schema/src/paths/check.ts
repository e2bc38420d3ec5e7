import { type Diagnostic, didYouMean, error } from "@planwalk/diagnostics/internal";
import { applyPath, type Step, staticPath } from "@planwalk/hcl";
import { type Type, unknownValue } from "@planwalk/values";
import { isSingular } from "../model/members.ts";
import type { BlockSchema, NestedBlockSchema } from "../model/schema.ts";

/** Checks the steps of a reference, or of an `ignore_changes` entry, as far as their keys are constants. */
export function checkAttributePath(block: BlockSchema, steps: readonly Step[]): Diagnostic[] {
  const firstComputed = steps.findIndex((step) => step.kind === "index" && !staticPath([step]));
  return checkInBlock(block, firstComputed < 0 ? steps : steps.slice(0, firstComputed));
}

function checkInBlock(block: BlockSchema, [step, ...rest]: readonly Step[]): Diagnostic[] {
  if (!step) return [];
  if (step.kind === "index") {
    return [
      error("Unusable index", "A block has no elements to index. Name one of its attributes after a dot.", step.range),
    ];
  }
  const attribute = block.attributes.get(step.name);
  if (attribute) return checkInType(attribute.type, rest);
  const nested = block.blocks.get(step.name);
  if (nested) return checkInNested(step.name, nested, rest);
  const hint = didYouMean(step.name, [...block.attributes.keys(), ...block.blocks.keys()]);
  return [error("No such attribute", `The schema has nothing called "${step.name}" here.${hint}`, step.range)];
}

function checkInType(type: Type, steps: readonly Step[]): Diagnostic[] {
  let value = unknownValue(type);
  for (const step of steps) {
    const result = applyPath(value, staticPath([step]) ?? [], step.range);
    if (result.diagnostics.length > 0) return [...result.diagnostics];
    value = result.value;
  }
  return [];
}

function checkInNested(name: string, { nesting, block }: NestedBlockSchema, steps: readonly Step[]): Diagnostic[] {
  const [step, ...rest] = steps;
  if (!step || isSingular(nesting)) return checkInBlock(block, steps);
  if (nesting === "set") {
    const detail = `The "${name}" blocks form a set, so none has a position or a key. Pick from them with a "for" expression.`;
    return [error("A set has no index", detail, step.range)];
  }
  if (nesting === "list" && step.kind === "attribute") {
    const detail = `The "${name}" blocks form a list. Pick one first, as in ${name}[0].${step.name}.`;
    return [error("Missing block index", detail, step.range)];
  }
  return checkInBlock(block, rest);
}
