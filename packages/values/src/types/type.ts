import { sortedByKey } from "../text/order.ts";
import { normalized } from "../text/unicode.ts";

interface TypeOfKind<Kind> {
  readonly kind: Kind;
  /** Tells types apart within one process. */
  readonly id: number;
  /** Which of `DYNAMIC` and `OPTIONAL` occur at any depth. */
  readonly traits: number;
}

interface CollectionOfKind<Kind> extends TypeOfKind<Kind> {
  readonly element: Type;
}

export type PrimitiveType = TypeOfKind<"string"> | TypeOfKind<"number"> | TypeOfKind<"bool">;
export type CollectionType = CollectionOfKind<"list"> | CollectionOfKind<"set"> | CollectionOfKind<"map">;

export interface TupleType extends TypeOfKind<"tuple"> {
  readonly elements: readonly Type[];
}

export interface ObjectType extends TypeOfKind<"object"> {
  /** In code point order. */
  readonly attributes: ReadonlyMap<string, Type>;
  /** Only a constraint has optional attributes; the type of a value never does. */
  readonly optional: ReadonlySet<string>;
}

/** Types are interned: equal types are the same object. */
export type Type = TypeOfKind<"dynamic"> | PrimitiveType | CollectionType | TupleType | ObjectType;

const DYNAMIC = 1;
const OPTIONAL = 2;
const NO_NAMES: ReadonlySet<string> = new Set();

/** `any` in a constraint; in a value, a type that is not decided yet. */
export const dynamicType: Type = { kind: "dynamic", id: 0, traits: DYNAMIC };
/** The type `string`. */
export const stringType: Type = { kind: "string", id: 1, traits: 0 };
/** The type `number`. */
export const numberType: Type = { kind: "number", id: 2, traits: 0 };
export const boolType: Type = { kind: "bool", id: 3, traits: 0 };
let nextId = 4;

// Both tables hold their types weakly, so that a long-lived process forgets those of finished runs.
const collections = {
  list: new WeakMap<Type, CollectionType>(),
  set: new WeakMap<Type, CollectionType>(),
  map: new WeakMap<Type, CollectionType>(),
};
const structures = new Map<string, WeakRef<Type>>();
const sweeper = new FinalizationRegistry<string>((signature) => {
  if (!structures.get(signature)?.deref()) structures.delete(signature);
});

function interned<T extends Type>(signature: string, create: () => T): T {
  const known = structures.get(signature)?.deref();
  if (known) return known as T;
  const type = create();
  structures.set(signature, new WeakRef(type));
  sweeper.register(type, signature);
  return type;
}

function traitsOf(types: Iterable<Type>): number {
  let traits = 0;
  for (const type of types) traits |= type.traits;
  return traits;
}

export function collectionType(kind: CollectionType["kind"], element: Type): CollectionType {
  let type = collections[kind].get(element);
  if (!type) {
    type = { kind, id: nextId++, traits: element.traits, element } as CollectionType;
    collections[kind].set(element, type);
  }
  return type;
}

/** The type of a list of `element`. */
export function listType(element: Type): Type {
  return collectionType("list", element);
}

/** The type of a set of `element`. */
export function setType(element: Type): Type {
  return collectionType("set", element);
}

export function mapType(element: Type): Type {
  return collectionType("map", element);
}

export function tupleType(elements: readonly Type[]): Type {
  const signature = `[${elements.map((element) => element.id).join()}`;
  return interned(signature, () => ({ kind: "tuple", id: nextId++, traits: traitsOf(elements), elements }));
}

export function objectType(entries: Iterable<readonly [string, Type]>, optionalNames?: Iterable<string>): Type {
  const attributes = sortedByKey(Array.from(entries, ([name, type]) => [normalized(name), type] as const));
  const names = optionalNames ? Array.from(optionalNames, normalized).filter((name) => attributes.has(name)) : [];
  return orderedObjectType(attributes, names.length > 0 ? new Set(names) : NO_NAMES);
}

/** For attributes that are already normalized and in order. */
export function orderedObjectType(attributes: ReadonlyMap<string, Type>, optional = NO_NAMES): Type {
  let signature = "{";
  for (const [name, type] of attributes)
    signature += `${type.id}${optional.has(name) ? "?" : "="}${name.length}:${name}`;
  return interned(signature, () => {
    const traits = traitsOf(attributes.values()) | (optional.size > 0 ? OPTIONAL : 0);
    return { kind: "object", id: nextId++, traits, attributes, optional };
  });
}

export function isPrimitiveType(type: Type): type is PrimitiveType {
  return type.kind === "string" || type.kind === "number" || type.kind === "bool";
}

export function isCollectionType(type: Type): type is CollectionType {
  return type.kind === "list" || type.kind === "set" || type.kind === "map";
}

export function hasDynamic(type: Type): boolean {
  return (type.traits & DYNAMIC) !== 0;
}

const plainTypes = new WeakMap<Type, Type>();

/** The type that values of a constraint have. */
export function withoutOptional(type: Type): Type {
  if ((type.traits & OPTIONAL) === 0) return type;
  let plain = plainTypes.get(type);
  if (!plain) {
    plain = mapPartTypes(type, withoutOptional);
    plainTypes.set(type, plain);
  }
  return plain;
}

/** The same kind of type with each direct part replaced, and no attribute optional. */
export function mapPartTypes(type: Type, replace: (part: Type, key: string | number | undefined) => Type): Type {
  if (isCollectionType(type)) return collectionType(type.kind, replace(type.element, undefined));
  if (type.kind === "tuple") return tupleType(type.elements.map((element, index) => replace(element, index)));
  if (type.kind !== "object") return type;
  return orderedObjectType(new Map(Array.from(type.attributes, ([name, part]) => [name, replace(part, name)])));
}

/** The types of the direct parts: attributes, elements, or a collection's one element type. */
export function partTypes(type: Type): readonly Type[] {
  if (isCollectionType(type)) return [type.element];
  if (type.kind === "tuple") return type.elements;
  return type.kind === "object" ? [...type.attributes.values()] : [];
}
