import {
  attributeStep,
  type Conversion,
  convert,
  indexStep,
  isMapping,
  isSequence,
  nullValue,
  objectOfType,
  type Path,
  type Problem,
  type Type,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { argumentType, blockType, keyedBlocks, nestedBlockType, noBlocks, orderedBlocks } from "./implied.ts";
import { isPresent, isSingular } from "./members.ts";
import type { BlockSchema, NestedBlockSchema } from "./schema.ts";

/** Fits an object to a block: converts its attributes, and fills in what may be left out. */
export function coerceValue(block: BlockSchema, value: Value): Conversion {
  const problems: Problem[] = [];
  const coerced = coerceBlock(block, value, [], problems);
  return problems[0] ? { ok: false, problem: problems[0] } : { ok: true, value: coerced };
}

function retyped(absent: Value, type: Type): Value {
  return withMarks(absent.kind === "null" ? nullValue(type) : unknownValue(type), absent.marks);
}

function rejected(type: Type, message: string, path: Path, problems: Problem[]): Value {
  problems.push({ message, path });
  return unknownValue(type);
}

function coerceBlock(block: BlockSchema, value: Value, path: Path, problems: Problem[]): Value {
  const type = blockType(block);
  if (!isPresent(value)) return retyped(value, type);
  if (value.kind !== "object") return rejected(type, `expected object, found ${value.kind}`, path, problems);
  const stray = [...value.entries.keys()].find((name) => !block.attributes.has(name) && !block.blocks.has(name));
  if (stray !== undefined) return rejected(type, `there should be no attribute "${stray}"`, path, problems);

  const object = objectOfType(type, (name, memberType) => {
    const given = value.entries.get(name);
    const nested = block.blocks.get(name);
    if (nested) return given ? coerceNested(nested, given, [...path, attributeStep(name)], problems) : noBlocks(nested);
    const attribute = block.attributes.get(name);
    if (!given || !attribute) {
      return attribute?.required
        ? rejected(memberType, `the attribute "${name}" is missing`, path, problems)
        : nullValue(memberType);
    }
    const conversion = convert(given, argumentType(attribute));
    if (conversion.ok) return conversion.value;
    return rejected(
      memberType,
      conversion.problem.message,
      [...path, attributeStep(name), ...conversion.problem.path],
      problems,
    );
  });
  return withMarks(object, value.marks);
}

function coerceNested(nested: NestedBlockSchema, value: Value, path: Path, problems: Problem[]): Value {
  if (isSingular(nested.nesting)) return coerceBlock(nested.block, value, path, problems);
  if (!isPresent(value)) return retyped(value, nestedBlockType(nested));
  const coerce = (part: Value, key: string | number) =>
    coerceBlock(nested.block, part, [...path, indexStep(key)], problems);
  if (nested.nesting !== "map" && isSequence(value))
    return withMarks(orderedBlocks(nested, value.items.map(coerce)), value.marks);
  if (nested.nesting === "map" && isMapping(value)) {
    const blocks = new Map(Array.from(value.entries, ([key, part]) => [key, coerce(part, key)]));
    return withMarks(keyedBlocks(nested, blocks), value.marks);
  }
  return rejected(nestedBlockType(nested), `expected ${nested.nesting}, found ${value.kind}`, path, problems);
}
