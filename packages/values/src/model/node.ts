import type { Num } from "../numbers/float.ts";
import { orderedObjectType, type Type, tupleType } from "../types/type.ts";
import { type Marks, NO_MARKS, unionMarks } from "./mark.ts";
import type { Refinement, Value } from "./value.ts";

type Entries = ReadonlyMap<string, Value>;
type Content = null | Refinement | string | Num | boolean | readonly Value[] | Entries;

/** Sizes stop here, where they are still small integers to the runtime. */
const LARGEST_SIZE = 2 ** 30 - 1;

/**
 * The one class behind every kind of `Value`. With a single shape, each property access in the engine stays
 * monomorphic; the `Value` union decides which getters may be read.
 */
class Node {
  declare readonly kind: Value["kind"];
  /** The content of every kind, under the name by which it is most often read. */
  declare readonly value: Content;
  declare readonly marks: Marks;
  declare deepMarks: Marks;
  declare isWhollyKnown: boolean;
  #type: Type | undefined;
  /** A number's precision, or the hash of any other value once it is known. */
  #extra: number;
  declare size: number;
  declare depth: number;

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
    this.value = content;
    this.marks = marks;
    this.deepMarks = deepMarks;
    this.isWhollyKnown = isWhollyKnown;
    this.size = typeof content === "string" ? 1 + (content.length >> 4) : 1;
    this.depth = 0;
    this.#type = type;
    this.#extra = extra;
  }

  get type(): Type {
    this.#type ??= this.kind === "tuple" ? tupleType(this.items.map((item) => item.type)) : typeOfObject(this.entries);
    return this.#type;
  }

  get refinement(): Content {
    return this.value;
  }

  get items(): readonly Value[] {
    return this.value as readonly Value[];
  }

  get entries(): Entries {
    return this.value as Entries;
  }

  get precision(): number {
    return this.#extra;
  }

  static typeIfKnown(node: Node): Type | undefined {
    return node.#type;
  }

  static remarked(node: Node, marks: Marks, deepMarks: Marks): Node {
    const copy = new Node(node.kind, node.value, node.#type, marks, deepMarks, node.isWhollyKnown, node.#extra);
    copy.size = node.size;
    copy.depth = node.depth;
    return copy;
  }

  static hash(node: Node, compute: (value: Value) => number): number {
    if (node.kind === "number") return compute(node as Value);
    node.#extra ||= compute(node as Value);
    return node.#extra;
  }
}

interface Shape {
  readonly names: readonly string[];
  readonly types: readonly Type[];
  readonly type: Type;
}

const SHAPES_PER_SIZE = 4;
const LARGEST_SHAPE = 256;
/** Objects come in runs of one shape, and comparing with the last few is far cheaper than interning. By size. */
const recentShapes: Shape[][] = [];

function typeOfObject(entries: Entries): Type {
  const recent = recentShapes[entries.size] ?? [];
  for (const shape of recent) if (hasShape(entries, shape)) return shape.type;

  const attributes = new Map<string, Type>();
  for (const [name, value] of entries) attributes.set(name, value.type);
  const type = orderedObjectType(attributes);
  if (entries.size <= LARGEST_SHAPE) {
    const shape = { names: [...attributes.keys()], types: [...attributes.values()], type };
    recentShapes[entries.size] = [shape, ...recent.slice(0, SHAPES_PER_SIZE - 1)];
  }
  return type;
}

function hasShape(entries: Entries, { names, types }: Shape): boolean {
  for (let index = 0; index < names.length; index++) {
    if (entries.get(names[index] ?? "")?.type !== types[index]) return false;
  }
  return true;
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
  const node = new Node(kind, content, type, marks, marks, true, 0);
  node.depth = 1;
  // Two loops, since one that takes either kind of iterator is several times slower.
  if (Array.isArray(content)) for (let index = 0; index < content.length; index++) include(node, content[index]);
  else for (const part of content.values()) include(node, part as Node);
  return node as Value as OfKind<Kind>;
}

function include(node: Node, part: Node): void {
  if (part.deepMarks.length > 0) node.deepMarks = unionMarks(node.deepMarks, part.deepMarks);
  if (!part.isWhollyKnown) node.isWhollyKnown = false;
  if (part.depth >= node.depth) node.depth = part.depth + 1;
  node.size = Math.min(node.size + part.size, LARGEST_SIZE);
}

/** What a walk over the value would meet: itself, each part as often as it occurs, and one for every 16 characters. */
export function sizeOf(value: Value): number {
  return (value as Node).size;
}

/** The levels of collections and objects. A string has none. */
export function depthOf(value: Value): number {
  return (value as Node).depth;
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
