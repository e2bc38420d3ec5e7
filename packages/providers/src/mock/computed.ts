import type { AttributeSchema, BlockSchema } from "@planwalk/schema";
import {
  boolValue,
  listValue,
  mapParts,
  mapValue,
  numberValue,
  objectOfType,
  setValue,
  stringValue,
  type Type,
  transform,
  tupleValue,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";

type Members = Pick<BlockSchema, "attributes"> & Partial<Pick<BlockSchema, "blocks">>;

/** Makes each computed attribute that has no value unknown, at every depth. */
export function withComputedUnknown({ attributes, blocks }: Members, object: Value): Value {
  return mapParts(object, (part, key) => {
    const attribute: AttributeSchema | undefined = attributes.get(String(key));
    if (attribute?.computed && part.kind === "null") return unknownValue(attribute.type);
    const nested = attribute ? attribute.nested : blocks?.get(String(key));
    if (!nested) return part;
    const open = (inner: Value) => withComputedUnknown("block" in nested ? nested.block : nested, inner);
    return nested.nesting === "single" || nested.nesting === "group" ? open(part) : mapParts(part, open);
  });
}

/** Gives each unknown a value that depends only on its type, its name and the `tag`. */
export function withMadeUpValues(object: Value, tag: string): Value {
  return transform(object, (part, path) => {
    const name = path.findLast((step) => step.kind === "attribute")?.name ?? "value";
    return part.kind === "unknown" ? madeUp(part.type, name, (inner) => stringValue(`${inner}-${tag}`)) : part;
  });
}

/** The emptiest value of a type. `invent` gives one where there is none: for a string, and for an attribute of any type. */
export function madeUp(type: Type, name: string, invent: (name: string, type: Type) => Value): Value {
  switch (type.kind) {
    case "string":
    case "dynamic":
      return invent(name, type);
    case "number":
      return numberValue(0);
    case "bool":
      return boolValue(false);
    case "list":
      return listValue(type.element, []);
    case "set":
      return setValue(type.element, []);
    case "map":
      return mapValue(type.element, new Map());
    case "tuple":
      return tupleValue(type.elements.map((element) => madeUp(element, name, invent)));
    case "object":
      return objectOfType(type, (inner, innerType) => madeUp(innerType, inner, invent));
  }
}
