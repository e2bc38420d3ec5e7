import { describeProblem } from "../model/path.ts";
import type { Value } from "../model/value.ts";
import { conforms } from "../types/conformance.ts";
import { dynamicType, hasDynamic, isCollectionType, type Type } from "../types/type.ts";
import { convert } from "./convert.ts";

// An encoding leaves out the types that the reader knows from a declaration, and spells out the rest.

export function asDeclared(value: Value, declared: Type): Value {
  if (declared === dynamicType || conforms(value.type, declared)) return value;
  const conversion = convert(value, declared);
  if (conversion.ok) return conversion.value;
  throw new TypeError(`A value cannot be encoded as another type: ${describeProblem(conversion.problem)}.`);
}

/** What is declared for a part; `undefined` where nothing inside needs its type spelled out. */
export function declaredPart(declared: Type | undefined, key: string | number): Type | undefined {
  if (!declared || !hasDynamic(declared)) return undefined;
  if (isCollectionType(declared)) return declared.element;
  if (declared.kind === "tuple") return declared.elements[Number(key)];
  return declared.kind === "object" ? declared.attributes.get(String(key)) : undefined;
}

export function needsOwnType(value: Value, declared: Type | undefined): boolean {
  return declared === dynamicType && value.type !== dynamicType;
}
