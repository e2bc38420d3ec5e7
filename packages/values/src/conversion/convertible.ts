import {
  type CollectionType,
  dynamicType,
  isCollectionType,
  type ObjectType,
  partTypes,
  type Type,
} from "../types/type.ts";
import { unify } from "./unify.ts";

export interface ConversionOptions {
  /** Also allow conversions that fail for some values or lose something, such as string to number or list to set. */
  readonly unsafe?: boolean;
}

/** Whether values of one type can be converted to another. */
export function canConvert(from: Type, to: Type, options: ConversionOptions = {}): boolean {
  if (from === to || to === dynamicType) return true;
  const unsafe = options.unsafe === true;
  if (from === dynamicType) return unsafe;
  switch (to.kind) {
    case "dynamic":
      return true;
    case "string":
      return from.kind === "number" || from.kind === "bool";
    case "number":
    case "bool":
      return unsafe && from.kind === "string";
    case "list":
    case "set":
    case "map":
      return canCollect(from, to, options);
    case "object":
      return canFillObject(from, to, options);
    case "tuple":
      return (
        from.kind === "tuple" &&
        from.elements.length === to.elements.length &&
        from.elements.every((element, index) => canConvert(element, to.elements[index] ?? element, options))
      );
  }
}

function canCollect(from: Type, to: CollectionType, options: ConversionOptions): boolean {
  if (isCollectionType(from)) {
    if ((from.kind === "map") !== (to.kind === "map")) return false;
    if (from.kind === "list" && to.kind === "set" && !options.unsafe) return false;
    return canConvert(from.element, to.element, options);
  }
  if (from.kind !== (to.kind === "map" ? "object" : "tuple")) return false;
  const parts = [...new Set(partTypes(from))];
  const element = elementTypeFor(parts, to, options);
  return element !== undefined && parts.every((part) => canConvert(part, element, options));
}

/** The type that the parts of a tuple or an object take on when they become a collection's elements. */
export function elementTypeFor(
  parts: readonly Type[],
  to: CollectionType,
  options: ConversionOptions,
): Type | undefined {
  if (to.element !== dynamicType || parts.length === 0) return to.element;
  const unified = unify(parts, options);
  const isUndecided = unified === dynamicType && parts.some((part) => part !== dynamicType);
  return isUndecided && to.kind !== "map" ? undefined : unified;
}

function canFillObject(from: Type, to: ObjectType, options: ConversionOptions): boolean {
  if (from.kind !== "object" && !(from.kind === "map" && options.unsafe)) return false;
  for (const [name, wanted] of to.attributes) {
    const part = from.kind === "object" ? from.attributes.get(name) : from.element;
    if (part && canConvert(part, wanted, options)) continue;
    // A map may well lack the key, so its element type need not suit an optional attribute.
    if (!to.optional.has(name) || (part && from.kind === "object")) return false;
  }
  return true;
}
