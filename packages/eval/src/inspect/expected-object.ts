import { type BlockSchema, plannedDataValue, withoutWriteOnly, withSchemaMarks } from "@planwalk/schema/internal";
import {
  boolType,
  convert,
  describeProblem,
  isMapping,
  mapParts,
  numberType,
  openObject,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";

interface Expected {
  readonly value: Value;
  /** Sentences about supplied attributes that could not be used. */
  readonly problems: readonly string[];
}

/** What is certain about the object that a provider would make of `config`, with the `supplied` attributes on top. */
export function expectedObject(config: Value, block: BlockSchema | undefined, supplied: Value | undefined): Expected {
  const given = supplied && isMapping(supplied) ? supplied.entries : new Map<string, Value>();
  return block ? bySchema(config, block, given) : { value: asWritten(config, given), problems: [] };
}

function bySchema(config: Value, block: BlockSchema, given: ReadonlyMap<string, Value>): Expected {
  const isDeclared = (name: string) => block.attributes.has(name) || block.blocks.has(name);
  const problems = [...given.keys()].flatMap((name) => (isDeclared(name) ? [] : `It has no attribute "${name}".`));
  const value = mapParts(plannedDataValue(block, config), (part, key) => {
    const attribute = given.get(String(key));
    const converted = attribute && convert(attribute, block.attributes.get(String(key))?.type ?? part.type);
    if (converted?.ok) return converted.value;
    if (converted) problems.push(`The value for "${key}" has the wrong type: ${describeProblem(converted.problem)}.`);
    // A provider of the legacy SDK may fill in a default that its schema does not show.
    return part.kind === "null" ? withMarks(unknownValue(part.type), part.marks) : part;
  });
  return { value: withSchemaMarks(withoutWriteOnly(block, value), block), problems };
}

function asWritten(config: Value, given: ReadonlyMap<string, Value>): Value {
  const written = isMapping(config) ? Array.from(config.entries, ([name, part]) => [name, certain(part)] as const) : [];
  return openObject(new Map([...written, ...given]));
}

/** A null may become a default, a tuple a set, `8` the string "8" and back, and an object may gain computed attributes. */
function certain(written: Value): Value {
  if (isMapping(written)) {
    const attributes = new Map(Array.from(written.entries, ([name, part]) => [name, certain(part)]));
    return withMarks(openObject(attributes), written.marks);
  }
  return isOnlyText(written) ? written : withMarks(unknownValue(), written.marks);
}

function isOnlyText(written: Value): boolean {
  return written.kind === "string" && !convert(written, numberType).ok && !convert(written, boolType).ok;
}
