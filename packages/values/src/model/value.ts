import type { Num } from "../numbers/float.ts";
import type { Type } from "../types/type.ts";
import type { Marks } from "./mark.ts";

export interface Bound {
  readonly value: Num;
  readonly inclusive: boolean;
}

/** What is already certain about an unknown value. */
export interface Refinement {
  readonly notNull?: boolean;
  /** Of a string. */
  readonly prefix?: string;
  /** Of a number. */
  readonly min?: Bound;
  readonly max?: Bound;
  /** Of a list, set or map. */
  readonly minLength?: number;
  readonly maxLength?: number;
  /** Of an object whose type is not known: some of its attributes. */
  readonly attributes?: ReadonlyMap<string, Value>;
}

interface ValueOfKind<Kind> {
  readonly kind: Kind;
  /** A tuple or an object works its type out when it is first asked. */
  readonly type: Type;
  /** The marks on this value itself. */
  readonly marks: Marks;
  /** The marks on this value and on anything inside it. */
  readonly deepMarks: Marks;
  readonly isWhollyKnown: boolean;
  /** What a walk over the value would meet: itself, each part as often as it occurs, and one for every 16 characters. */
  readonly size: number;
  /** The levels of collections and objects. A string has none. */
  readonly depth: number;
}

export type NullValue = ValueOfKind<"null">;

export interface UnknownValue extends ValueOfKind<"unknown"> {
  readonly refinement: Refinement;
}

/** A known string. */
export interface StringValue extends ValueOfKind<"string"> {
  readonly value: string;
}

/** A known number. */
export interface NumberValue extends ValueOfKind<"number"> {
  readonly value: Num;
  /** The bits that arithmetic on this number keeps. */
  readonly precision: number;
}

export interface BoolValue extends ValueOfKind<"bool"> {
  readonly value: boolean;
}

interface SequenceOfKind<Kind> extends ValueOfKind<Kind> {
  readonly items: readonly Value[];
}

interface MappingOfKind<Kind> extends ValueOfKind<Kind> {
  /** In code point order. */
  readonly entries: ReadonlyMap<string, Value>;
}

/** A known list, set or tuple. */
export type SequenceValue = SequenceOfKind<"list"> | SequenceOfKind<"set"> | SequenceOfKind<"tuple">;
export type MappingValue = MappingOfKind<"map"> | MappingOfKind<"object">;

/** Immutable. Make one only with this package's functions. */
export type Value = NullValue | UnknownValue | StringValue | NumberValue | BoolValue | SequenceValue | MappingValue;

export function isSequence(value: Value): value is SequenceValue {
  return value.kind === "list" || value.kind === "tuple" || value.kind === "set";
}

export function isMapping(value: Value): value is MappingValue {
  return value.kind === "object" || value.kind === "map";
}

/** The elements or attributes of a value. One that is not a known collection or object has none. */
export function partsOf(value: Value): readonly Value[] {
  return isSequence(value) ? value.items : isMapping(value) ? [...value.entries.values()] : [];
}
