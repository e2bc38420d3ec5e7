import {
  convert,
  isMapping,
  isSequence,
  listValue,
  type MappingValue,
  mapValue,
  objectValue,
  type SequenceValue,
  setValue,
  type Type,
  tupleValue,
  unify,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";

/** The key in `children` for the elements of a list, set or map. */
export const ELEMENT = "";

/** The defaults of optional attributes, in the shape of their type. */
export interface TypeDefaults {
  readonly type: Type;
  /** By attribute, when `type` is an object. */
  readonly values: ReadonlyMap<string, Value>;
  /** By attribute name or tuple position. */
  readonly children: ReadonlyMap<string, TypeDefaults>;
}

/** Fills in optional attributes that are absent or null. Convert afterwards: a value of the wrong shape is left alone. */
export function applyDefaults(defaults: TypeDefaults, value: Value): Value {
  if (isSequence(value)) return withMarks(fillSequence(defaults, value), value.marks);
  return isMapping(value) ? withMarks(fillMapping(defaults, value), value.marks) : value;
}

function fillPart({ type, children }: TypeDefaults, key: string, part: Value): Value {
  const child = children.get(type.kind === "object" || type.kind === "tuple" ? key : ELEMENT);
  return child ? applyDefaults(child, part) : part;
}

/** The parts, converted to one type so that they can make a collection again. */
function unified(parts: readonly Value[]): { type: Type; parts: Value[] } | undefined {
  const type = unify(
    parts.map((part) => part.type),
    { unsafe: true },
  );
  if (!type) return undefined;
  const converted: Value[] = [];
  for (const part of parts) {
    const conversion = convert(part, type);
    if (!conversion.ok || conversion.value.type !== (converted[0] ?? conversion.value).type) return undefined;
    converted.push(conversion.value);
  }
  return { type: converted[0]?.type ?? type, parts: converted };
}

function fillSequence(defaults: TypeDefaults, value: SequenceValue): Value {
  if (value.items.length === 0) return value;
  const items = value.items.map((item, index) => fillPart(defaults, String(index), item));
  const common = value.kind === "tuple" ? undefined : unified(items);
  if (!common) return tupleValue(items);
  return value.kind === "set" ? setValue(common.type, common.parts) : listValue(common.type, common.parts);
}

function fillMapping(defaults: TypeDefaults, value: MappingValue): Value {
  const entries = new Map<string, Value>();
  for (const [key, part] of value.entries) entries.set(key, fillPart(defaults, key, part));
  for (const [key, fallback] of defaults.values) {
    const given = entries.get(key);
    if (!given || given.kind === "null") entries.set(key, fillPart(defaults, key, fallback));
    else if (given.kind === "unknown" && fallback.kind !== "null") {
      // Should it turn out null, the default will take its place.
      entries.set(key, withMarks(unknownValue(given.type, { ...given.refinement, notNull: true }), given.marks));
    }
  }
  if (entries.size === 0) return value;
  const common = value.kind === "map" ? unified([...entries.values()]) : undefined;
  if (!common) return objectValue(entries);
  return mapValue(
    common.type,
    [...entries].map(([key, part], index) => [key, common.parts[index] ?? part]),
  );
}
