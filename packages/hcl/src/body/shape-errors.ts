import { type Diagnostic, didYouMean, error, type Range } from "@planwalk/diagnostics/internal";
import type { Attribute, BodyShape } from "./body.ts";

export function missingArguments(shape: BodyShape, found: ReadonlyMap<string, Attribute>, range: Range): Diagnostic[] {
  return shape.attributes
    .filter(({ name, required }) => required && !found.has(name))
    .map(({ name }) => error("Required argument not set", `Set the argument "${name}" here.`, range));
}

export function unsupportedArgument(shape: BodyShape, name: string, range: Range): Diagnostic {
  const names = shape.attributes.map((attribute) => attribute.name);
  const isBlock = shape.blocks.some(({ type }) => type === name);
  const hint = isBlock ? ` There is a block of that name: write ${name} { ... } with no "=".` : didYouMean(name, names);
  return error("No such argument", `There is no argument "${name}" here.${hint}`, range);
}

export function unsupportedBlock(shape: BodyShape, type: string, range: Range): Diagnostic {
  const types = shape.blocks.map((block) => block.type);
  const isArgument = shape.attributes.some(({ name }) => name === type);
  const hint = isArgument ? ` There is an argument of that name: write ${type} = ...` : didYouMean(type, types);
  return error("No such block type", `There is no "${type}" block here.${hint}`, range);
}
