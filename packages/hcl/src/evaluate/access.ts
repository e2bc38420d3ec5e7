import { type Diagnostic, didYouMean, type Range } from "@planwalk/diagnostics/internal";
import {
  convert,
  describeType,
  dynamicType,
  hasSecretMark,
  isMapping,
  type Num,
  Numbers,
  numberType,
  type Path,
  type PathStep,
  stringType,
  type Type,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { type Evaluation, evaluation, fail } from "./problems.ts";

/** A part of a value, or a sentence that says why there is none. */
type Lookup = Value | string;

/** Where a step is written. */
type Place = { readonly range: Range };

/** Avoids `type` where it can, since a large object works that out slowly. */
export function kindOf(value: Value): Type["kind"] {
  return value.kind === "unknown" || value.kind === "null" ? value.type.kind : value.kind;
}

/** Applies the attribute and index operators. Errors point at `range`. */
export function applyPath(value: Value, path: Path, range: Range): Evaluation {
  const diagnostics: Diagnostic[] = [];
  const places = path.map(() => ({ range }));
  return evaluation(followPath(value, path, places, 0, diagnostics), diagnostics);
}

export function followPath(
  source: Value,
  path: Path,
  places: readonly Place[],
  first: number,
  diagnostics: Diagnostic[],
): Value {
  let value = source;
  for (let index = first; index < path.length; index++) {
    const step = path[index] as PathStep;
    const part =
      plainPart(value, step) ??
      (step.kind === "attribute" ? attributeOf(value, step.name) : elementOf(value, step.key));
    if (typeof part === "string") {
      const { range } = places[index] as Place;
      return fail(diagnostics, step.kind === "attribute" ? "No such attribute" : "Unusable index", part, range);
    }
    value = value.marks.length === 0 ? part : withMarks(part, value.marks);
  }
  return value;
}

/** The usual step: to a part that is there, by a key that needs no conversion and has no marks. */
function plainPart(source: Value, step: PathStep): Value | undefined {
  if (step.kind === "attribute") return source.kind === "object" ? source.entries.get(step.name) : undefined;
  const { key } = step;
  if (key.kind !== "number" || typeof key.value !== "number" || key.marks.length > 0) return undefined;
  return source.kind === "tuple" || source.kind === "list" ? source.items[key.value] : undefined;
}

function named(source: Value, name: string): Value | undefined {
  if (isMapping(source)) return source.entries.get(name) ?? source.entries.get(name.normalize());
  const { type } = source;
  const partType = type.kind === "map" ? type.element : type.kind === "object" && type.attributes.get(name);
  return partType ? unknownValue(partType) : undefined;
}

function missingName(source: Value, name: string, isHidden: boolean): string {
  const absence = kindOf(source) === "map" ? "This map has no key" : "This object has no attribute";
  if (isHidden) return `${absence} of that name.`;
  const { type } = source;
  const names = isMapping(source) ? source.entries.keys() : type.kind === "object" ? type.attributes.keys() : [];
  return `${absence} ${JSON.stringify(name)}.${hasSecretMark(source.marks) ? "" : didYouMean(name, names)}`;
}

/** A value of unknown type may have any part, and an open object knows some of its own. */
function partOfDynamic(source: Value, name: string | undefined): Value {
  const known = source.kind === "unknown" && name !== undefined ? source.refinement.attributes?.get(name) : undefined;
  return known ?? unknownValue();
}

function attributeOf(source: Value, name: string): Lookup {
  if (source.kind === "null") return `This value is null, so it has no attribute "${name}".`;
  const kind = kindOf(source);
  if (kind === "dynamic") return partOfDynamic(source, name);
  if (kind === "object" || kind === "map") return named(source, name) ?? missingName(source, name, false);
  const isSequence = kind === "list" || kind === "set" || kind === "tuple";
  return `A ${kind} has no attributes.${isSequence ? ` To get it from every element, write [*].${name}.` : ""}`;
}

function elementOf(source: Value, key: Value): Lookup {
  if (source.kind === "null") return "This value is null, so it has no elements.";
  if (key.kind === "null") return "The key is null.";
  const kind = kindOf(source);
  if (kind === "dynamic") return partOfDynamic(source, key.kind === "string" ? key.value : undefined);
  if (kindOf(key) === "dynamic") return unknownValue();
  if (kind === "set") return "The members of a set have no keys or positions. Loop over it, or use tolist().";
  const isPositional = kind === "list" || kind === "tuple";
  if (!isPositional && kind !== "map" && kind !== "object") return `A ${kind} has no elements.`;

  const keyType = isPositional ? numberType : stringType;
  const conversion = convert(key, keyType);
  if (!conversion.ok) return `The key of this ${kind} must be a ${describeType(keyType)}.`;
  const part = elementAt(source, conversion.value);
  // Terraform passes on a key's marks only to an element of a list, tuple or map that it can single out.
  const isSingledOut = key.kind !== "unknown" && (source.kind !== "unknown" || kind === "tuple");
  return typeof part !== "string" && kind !== "object" && isSingledOut ? withMarks(part, key.marks) : part;
}

function elementAt(source: Value, key: Value): Lookup {
  if (key.kind === "string")
    return named(source, key.value) ?? missingName(source, key.value, hasSecretMark(key.marks));
  if (key.kind === "number" && (source.kind === "list" || source.kind === "tuple")) {
    return source.items[position(key.value)] ?? outOfRange(source.items.length, source, key.value);
  }
  const { type } = source;
  if (key.kind === "number" && type.kind === "tuple") {
    const elementType = type.elements[position(key.value)];
    return elementType ? unknownValue(elementType) : outOfRange(type.elements.length, source, key.value);
  }
  return unknownValue(type.kind === "list" || type.kind === "map" ? type.element : dynamicType);
}

function position(index: Num): number {
  return Numbers.isInteger(index) ? Numbers.toDouble(index) : -1;
}

function outOfRange(length: number, source: Value, index: Num): string {
  if (position(index) < 0) return "An index must be a whole number, counted from 0.";
  if (hasSecretMark(source.marks)) return "The index is past the last element.";
  return length === 0
    ? "There are no elements to pick from."
    : `The index is past the last element, which is [${length - 1}].`;
}
