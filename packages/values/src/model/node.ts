import { FULL_PRECISION, type Num } from "../numbers/float.ts";
import { orderedObjectType, type Type, tupleType } from "../types/type.ts";
import { type Marks, NO_MARKS, unionMarks } from "./mark.ts";
import type { Refinement, Value } from "./value.ts";

type Entries = ReadonlyMap<string, Value>;
type Content = null | Refinement | string | Num | boolean | readonly Value[] | Entries;

/**
 * The one class behind every kind of `Value`. With a single shape, each property access in the engine stays
 * monomorphic; the `Value` union decides which getters may be read.
 */
class Node {
  declare readonly kind: Value["kind"];
  declare readonly content: Content;
  declare readonly marks: Marks;
  declare readonly deepMarks: Marks;
  declare readonly isWhollyKnown: boolean;
  #type: Type | undefined;
  /** A number's precision, or the hash of any other value once it is known. */
  #extra: number;

  constructor(
    kind: Value["kind"],
    content: Content,
    type: Type | undefined,
    marks: Marks,
    deepMarks: Marks,
    isWhollyKnown: boolean,
    extra: number,
  ) {
    this.kind = kind;
    this.content = content;
    this.marks = marks;
    this.deepMarks = deepMarks;
    this.isWhollyKnown = isWhollyKnown;
    this.#type = type;
    this.#extra = extra;
  }

  get type(): Type {
    this.#type ??= this.kind === "tuple" ? tupleType(this.items.map((item) => item.type)) : typeOfObject(this.entries);
    return this.#type;
  }

  get value(): Content {
    return this.content;
  }

  get refinement(): Content {
    return this.content;
  }

  get items(): readonly Value[] {
    return this.content as readonly Value[];
  }

  get entries(): Entries {
    return this.content as Entries;
  }

  get precision(): number {
    return this.#extra || FULL_PRECISION;
  }

  static typeIfKnown(node: Node): Type | undefined {
    return node.#type;
  }

  static remarked(node: Node, marks: Marks, deepMarks: Marks): Node {
    return new Node(node.kind, node.content, node.#type, marks, deepMarks, node.isWhollyKnown, node.#extra);
  }

  static hash(node: Node, compute: (value: Value) => number): number {
    if (node.kind === "number") return compute(node as Value);
    node.#extra ||= compute(node as Value);
    return node.#extra;
  }
}

function typeOfObject(entries: Entries): Type {
  const attributes = new Map<string, Type>();
  for (const [name, value] of entries) attributes.set(name, value.type);
  return orderedObjectType(attributes);
}

type OfKind<Kind> = Extract<Value, { kind: Kind }>;

export function leaf<Kind extends Value["kind"]>(
  kind: Kind,
  content: Content,
  type: Type,
  precision = 0,
): OfKind<Kind> {
  return new Node(kind, content, type, NO_MARKS, NO_MARKS, kind !== "unknown", precision) as Value as OfKind<Kind>;
}

/** Takes `content` as it is: the caller has put it in order. Only a tuple or an object may leave out its type. */
export function container<Kind extends Value["kind"]>(
  kind: Kind,
  content: readonly Value[] | Entries,
  type: Type | undefined,
  marks = NO_MARKS,
): OfKind<Kind> {
  let deepMarks = marks;
  let isWhollyKnown = true;
  for (const part of content.values()) {
    if (part.deepMarks.length > 0) deepMarks = unionMarks(deepMarks, part.deepMarks);
    if (!part.isWhollyKnown) isWhollyKnown = false;
  }
  return new Node(kind, content, type, marks, deepMarks, isWhollyKnown, 0) as Value as OfKind<Kind>;
}

export function remarked<V extends Value>(value: V, marks: Marks, deepMarks: Marks): V {
  return Node.remarked(value as Value as Node, marks, deepMarks) as Value as V;
}

/** The type, unless it has yet to be worked out. */
export function typeIfKnown(value: Value): Type | undefined {
  return Node.typeIfKnown(value as Node);
}

export function cachedHash(value: Value, compute: (value: Value) => number): number {
  return Node.hash(value as Node, compute);
}

export function isValue(candidate: unknown): candidate is Value {
  return candidate instanceof Node;
}
