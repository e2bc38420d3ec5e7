import { describeType, type Type, unify } from "@planwalk/values/internal";

const clash = (a: Type, b: Type) => !unify([a, b], { unsafe: true });

/** Where the types of a conditional's two results part ways, as a clause. */
export function describeClash(first: Type, second: Type, place = ""): string {
  const at = place === "" ? "" : `at ${place}, `;
  if (first.kind === "object" && second.kind === "object") {
    for (const [name, type] of first.attributes) {
      const other = second.attributes.get(name);
      if (!other) return `${at}only the first has the attribute "${name}"`;
      if (clash(type, other)) return describeClash(type, other, `${place}.${name}`);
    }
    const extra = [...second.attributes.keys()].find((name) => !first.attributes.has(name));
    if (extra !== undefined) return `${at}only the second has the attribute "${extra}"`;
  }
  if (first.kind === "tuple" && second.kind === "tuple") {
    const lengths = [first.elements.length, second.elements.length];
    if (lengths[0] !== lengths[1])
      return `${at}their lengths are ${lengths.join(" and ")}, and their elements make no list`;
    for (const [index, type] of first.elements.entries()) {
      const other = second.elements[index];
      if (other && clash(type, other)) return describeClash(type, other, `${place}[${index}]`);
    }
  }
  if ("element" in first && "element" in second && clash(first.element, second.element)) {
    return describeClash(first.element, second.element, `${place}[*]`);
  }
  return `${at}the first is of type ${describeType(first)} and the second ${describeType(second)}`;
}
