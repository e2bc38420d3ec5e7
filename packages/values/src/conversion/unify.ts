import {
  type CollectionType,
  collectionType,
  dynamicType,
  isCollectionType,
  isPrimitiveType,
  mapPartTypes,
  partTypes,
  type Type,
} from "../types/type.ts";
import { type ConversionOptions, canConvert } from "./convertible.ts";

const STRUCTURE_OF = { list: "tuple", map: "object" } as const;

/** The one type that all of `types` convert to, as for the arms of a conditional or the elements of `list(any)`. */
export function unify(types: readonly Type[], options: ConversionOptions = {}): Type | undefined {
  const distinct = [...new Set(types)];
  if (distinct.length <= 1) return distinct[0];
  const decided = distinct.filter((type) => type !== dynamicType);
  const kinds = new Set(decided.map((type) => type.kind));
  const [first] = decided;

  if (first && kinds.size === 1 && !isPrimitiveType(first)) {
    if (decided.length < distinct.length) return dynamicType;
    return isCollectionType(first)
      ? asCollection(first.kind, distinct, options)
      : asStructure(first, distinct, options);
  }
  if (kinds.has("object") && kinds.has("tuple")) return undefined;
  for (const kind of ["list", "map"] as const) {
    if (kinds.size !== 2 || !kinds.has(kind) || !kinds.has(STRUCTURE_OF[kind])) continue;
    const collected = structuresAsCollections(kind, distinct, options);
    if (collected) return collected;
  }
  return mostGeneral(distinct, options);
}

function acceptsAll(candidate: Type, types: readonly Type[], options: ConversionOptions): boolean {
  return types.every((type) => canConvert(type, candidate, options));
}

function asCollection(
  kind: CollectionType["kind"],
  types: readonly Type[],
  options: ConversionOptions,
): Type | undefined {
  const element = unify(types.flatMap(partTypes), options);
  const collection = element && collectionType(kind, element);
  return collection && acceptsAll(collection, types, options) ? collection : undefined;
}

function haveSameShape(a: Type, b: Type): boolean {
  if (a.kind === "tuple" && b.kind === "tuple") return a.elements.length === b.elements.length;
  if (a.kind !== "object" || b.kind !== "object") return isCollectionType(a) && a.kind === b.kind;
  return a.attributes.size === b.attributes.size && [...a.attributes.keys()].every((name) => b.attributes.has(name));
}

/** Objects or tuples of one shape unify part by part; any others can only become a map or a list. */
function asStructure(first: Type, types: readonly Type[], options: ConversionOptions): Type | undefined {
  if (types.every((type) => haveSameShape(first, type))) {
    const rows = types.map(partTypes);
    const columns = partTypes(first).map((part, index) =>
      unify(
        rows.map((row) => row[index] ?? part),
        options,
      ),
    );
    if (columns.includes(undefined)) return undefined;
    let next = 0;
    const structure = mapPartTypes(first, (part) => columns[next++] ?? part);
    if (acceptsAll(structure, types, options)) return structure;
  }
  return asCollection(first.kind === "object" ? "map" : "list", types, options);
}

function structuresAsCollections(
  kind: "list" | "map",
  types: readonly Type[],
  options: ConversionOptions,
): Type | undefined {
  const isStructure = (type: Type) => type.kind === STRUCTURE_OF[kind];
  const collection = asCollection(kind, types.filter(isStructure), options);
  const unified =
    collection &&
    unify(
      types.map((type) => (isStructure(type) ? collection : type)),
      options,
    );
  return unified?.kind === kind ? unified : undefined;
}

/** Of the given types that all the others convert to, the first that no other is preferred to. */
function mostGeneral(types: readonly Type[], options: ConversionOptions): Type | undefined {
  const candidates = types.filter((candidate) => acceptsAll(candidate, types, options));
  return candidates.find((candidate) => !candidates.some((other) => isPreferred(other, candidate))) ?? candidates[0];
}

const PREFERRED_TO: Partial<Record<Type["kind"], readonly Type["kind"][]>> = {
  string: ["number", "bool"],
  list: ["set", "tuple"],
  set: ["tuple"],
  map: ["object"],
};

function isPreferred(a: Type, b: Type): boolean {
  if (a === b) return false;
  if (b === dynamicType) return true;
  if (a.kind !== b.kind) return PREFERRED_TO[a.kind]?.includes(b.kind) ?? false;
  if (!haveSameShape(a, b)) return false;
  const others = partTypes(b);
  const pairs = partTypes(a).map((part, index) => [part, others[index] ?? part] as const);
  return (
    pairs.some(([own, other]) => isPreferred(own, other)) && !pairs.some(([own, other]) => isPreferred(other, own))
  );
}
