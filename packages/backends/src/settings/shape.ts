import {
  boolType,
  dynamicType,
  listType,
  mapType,
  numberType,
  objectType,
  setType,
  stringType,
  type Type,
} from "@planwalk/values/internal";

interface Leaves {
  string: string;
  bool: boolean;
  number: number;
  strings: readonly string[];
  /** Strings whose order counts. */
  sequence: readonly string[];
  any: unknown;
  tags: Readonly<Record<string, string>>;
}

/** The settings that a backend has. It must list all of Terraform's, because each one goes into the recorded hash. */
export interface Shape {
  readonly [name: string]: keyof Leaves | Shape;
}

/** Settings of that shape as plain data, without those that are null. */
export type Given<S extends Shape> = {
  readonly [Name in keyof S]?: S[Name] extends keyof Leaves
    ? Leaves[S[Name]]
    : S[Name] extends Shape
      ? Given<S[Name]>
      : never;
};

export function typeOfShape(shape: Shape[string]): Type {
  if (typeof shape === "object") {
    const attributes = Object.entries(shape).map(([name, part]) => [name, typeOfShape(part)] as const);
    return objectType(attributes, Object.keys(shape));
  }
  if (shape === "strings") return setType(stringType);
  if (shape === "sequence") return listType(stringType);
  if (shape === "tags") return mapType(stringType);
  return { any: dynamicType, string: stringType, bool: boolType, number: numberType }[shape];
}
