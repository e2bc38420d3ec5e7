import { isCollectionType, type Type } from "./type.ts";

/** For messages: `list of string`. */
export function describeType(type: Type): string {
  if (isCollectionType(type)) return `${type.kind} of ${describeType(type.element)}`;
  return type.kind === "dynamic" ? "any type" : type.kind;
}

/** As a constraint is written: `list(string)`. */
export function formatType(type: Type): string {
  if (isCollectionType(type)) return `${type.kind}(${formatType(type.element)})`;
  if (type.kind === "tuple") return `tuple([${type.elements.map(formatType).join(", ")}])`;
  if (type.kind !== "object") return type.kind === "dynamic" ? "any" : type.kind;
  const attributes = Array.from(type.attributes, ([name, part]) => {
    const constraint = type.optional.has(name) ? `optional(${formatType(part)})` : formatType(part);
    return `${isBareName(name) ? name : JSON.stringify(name)} = ${constraint}`;
  });
  return attributes.length === 0 ? "object({})" : `object({ ${attributes.join(", ")} })`;
}

function isBareName(name: string): boolean {
  return /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(name);
}
