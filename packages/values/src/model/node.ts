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
 * monomorphic; the `Value` union decides which members may be read.
 */
class Node {
  declare readonly kind: Value["kind"];
  /** The content of every kind, under the name by which it is most often read. */
  declare readonly value: Content;
  declare marks: Marks;
  declare deepMarks: Marks;
  declare isWhollyKnown: boolean;
  declare size: number;
  declare depth: number;
  #type: Type | undefined;
  /** A number's precision, or the hash of any other value once it is known. */
  #extra: number;

  constructor(kind: Value["kind"], content: Content, type: Type | undefined, extra: number) {
    this.kind = kind;
    this.value = content;
    this.marks = NO_MARKS;
    this.deepMarks = NO_MARKS;
    this.isWhollyKnown = kind !== "unknown";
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

  /** A marked value shows in no log. */
  toJSON(): unknown {
    return this.deepMarks.length > 0 ? "(sensitive)" : this;
  }

  [Symbol.for("nodejs.util.inspect.custom")](): unknown {
    return this.toJSON();
  }

  static typeIfKnown(node: Node): Type | undefined {
    return node.#type;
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
  return new Node(kind, content, type, precision) as Value as OfKind<Kind>;
}

/**
 * Takes `content` as it is: the caller has put it in order. Only a tuple or an object may leave out its type. A caller that has
 * the `parts` of a mapping in an array, in any order, may pass that too.
 */
export function container<Kind extends Value["kind"]>(
  kind: Kind,
  content: readonly Value[] | Entries,
  type: Type | undefined,
  marks = NO_MARKS,
  parts: readonly Value[] = Array.isArray(content) ? content : [...content.values()],
): OfKind<Kind> {
  const node = new Node(kind, content, type, 0);
  let deepMarks = marks;
  let size = 1;
  let depth = 0;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index] as Value;
    if (part.deepMarks.length > 0) deepMarks = unionMarks(deepMarks, part.deepMarks);
    if (!part.isWhollyKnown) node.isWhollyKnown = false;
    if (part.depth > depth) depth = part.depth;
    size += part.size;
  }
  node.marks = marks;
  node.deepMarks = deepMarks;
  node.size = Math.min(size, LARGEST_SIZE);
  node.depth = depth + 1;
  return node as Value as OfKind<Kind>;
}

export function remarked<V extends Value>(value: V, marks: Marks, deepMarks: Marks): V {
  const node = value as Value as Node;
  const copy = new Node(node.kind, node.value, Node.typeIfKnown(node), node.precision);
  copy.marks = marks;
  copy.deepMarks = deepMarks;
  copy.isWhollyKnown = node.isWhollyKnown;
  copy.size = node.size;
  copy.depth = node.depth;
  return copy as Value as V;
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
