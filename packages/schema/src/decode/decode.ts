import { error } from "@planwalk/diagnostics";
import type { Expression } from "@planwalk/hcl";
import {
  convert,
  describeProblem,
  nullValue,
  objectOfType,
  type Type,
  tupleValue,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { blockType, emptyValue, keyedBlocks, nestedBlockType, noBlocks, orderedBlocks } from "../model/implied.ts";
import { isSingular, memberOf } from "../model/members.ts";
import { remembered } from "../model/remember.ts";
import type { BlockSchema, Nesting } from "../model/schema.ts";
import { countErrors, fewestBlocks } from "./counts.ts";
import { type Context, evaluateIn, expand, type Occurrence } from "./expand.ts";
import type { NestedBlocks, Reading } from "./reading.ts";

const requiredBlocks = remembered((schema: BlockSchema) =>
  [...schema.blocks].filter(([, nested]) => fewestBlocks(nested) > 0),
);

/** Whatever has a mistake becomes unknown, so the result always has the block's type. */
export function decodeBlock(reading: Reading, context: Context): Value {
  const { schema } = reading;
  const written = new Map<string, Value>();
  reading.arguments.forEach(({ expression, type }, name) => {
    written.set(name, decodeArgument(name, expression, type, context));
  });
  reading.nested.forEach((blocks, name) => {
    written.set(name, decodeNested(name, blocks, reading, context));
  });
  for (const [name, nested] of requiredBlocks(schema)) {
    if (!written.has(name)) context.diagnostics.push(...countErrors(name, nested, [], reading.missingItemRange));
  }
  const empty = emptyValue(schema);
  return written.size === 0
    ? empty
    : objectOfType(blockType(schema), (name) => written.get(name) ?? memberOf(empty, name));
}

function decodeArgument(name: string, expression: Expression, type: Type, context: Context): Value {
  const value = context.isStandIn ? undefined : evaluateIn(context, expression);
  if (!value) return withMarks(unknownValue(type), context.marks);
  const conversion = convert(withMarks(value, context.marks), type);
  if (conversion.ok) return conversion.value;
  const detail = `The value does not suit "${name}": ${describeProblem(conversion.problem)}.`;
  context.diagnostics.push(error("Wrong type of value", detail, expression.range));
  return unknownValue(type);
}

function decodeOccurrence({ content, context }: Occurrence, nesting: Nesting): Value {
  const value = decodeBlock(content, context);
  // In Terraform the marks of a for_each reach the block itself only if it can repeat and is not of the legacy SDK.
  return content.isLegacy || isSingular(nesting) ? value : withMarks(value, context.marks);
}

function decodeNested(name: string, blocks: NestedBlocks, parent: Reading, context: Context): Value {
  const { schema, attributeType } = blocks;
  const occurrences = expand(blocks, context);
  if (!occurrences) return unknownValue(attributeType ?? nestedBlockType(schema));
  const values = occurrences.map((occurrence) => decodeOccurrence(occurrence, schema.nesting));
  if (attributeType) return asAttribute(values, attributeType);
  if (!isSingular(schema.nesting) && occurrences.some((occurrence) => occurrence.context.isStandIn)) {
    return unknownValue(nestedBlockType(schema));
  }
  for (const mistake of countErrors(name, schema, occurrences, parent.missingItemRange))
    context.diagnostics.push(mistake);
  if (isSingular(schema.nesting)) return values[0] ?? noBlocks(schema);
  if (schema.nesting !== "map") return orderedBlocks(schema, values);
  return keyedBlocks(schema, new Map(values.map((value, index) => [occurrences[index]?.label ?? "", value])));
}

/** Writing no blocks leaves the attribute unset; only `name = []` makes it empty. */
function asAttribute(blocks: readonly Value[], type: Type): Value {
  if (blocks.length === 0) return nullValue(type);
  const conversion = convert(tupleValue(blocks), type);
  return conversion.ok ? conversion.value : unknownValue(type);
}
