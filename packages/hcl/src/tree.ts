import type { Range } from "@planwalk/diagnostics";
import type { Value } from "@planwalk/values";

/** A node of the syntax tree, told apart by `kind`. */
export type Expression =
  | Literal
  | Reference
  | Access
  | Splat
  | SplatItem
  | Call
  | Unary
  | Operation
  | Conditional
  | Parentheses
  | Tuple
  | ObjectLiteral
  | ObjectKey
  | For
  | Template
  | Interpolation
  | Join
  | JsonString
  | JsonObject;

/** A number, `true`, `false`, `null` or a piece of a template. An unknown stands in for what could not be parsed. */
export interface Literal {
  readonly kind: "literal";
  readonly value: Value;
  readonly range: Range;
}

/** `.name`, `[key]`, or the old `.0`, which is an index. */
export type Step =
  | { readonly kind: "attribute"; readonly name: string; readonly range: Range }
  | { readonly kind: "index"; readonly key: Expression; readonly range: Range };

/** A name with all the steps that follow it, up to a splat: `root.a["k"][expr].b`. */
export interface Reference {
  readonly kind: "reference";
  readonly root: string;
  readonly steps: readonly Step[];
  readonly range: Range;
}

/** Steps from anything but a name: `f().a[0]`. */
export interface Access {
  readonly kind: "access";
  readonly source: Expression;
  readonly steps: readonly Step[];
  readonly range: Range;
}

/** `source[*].a` or `source.*.a`. Following `source` down from `each` ends at a `SplatItem`. */
export interface Splat {
  readonly kind: "splat";
  readonly source: Expression;
  readonly each: Expression;
  readonly range: Range;
}

/** The element that a splat is visiting. Its range is the `[*]`. */
export interface SplatItem {
  readonly kind: "splat-item";
  readonly range: Range;
}

/** A call of a function, as it is written. */
export interface Call {
  readonly kind: "call";
  /** With its namespace: `provider::aws::arn_parse`. */
  readonly name: string;
  readonly arguments: readonly Expression[];
  /** Whether the last argument is followed by `...`. */
  readonly expandsLast: boolean;
  readonly nameRange: Range;
  readonly range: Range;
}

export interface Unary {
  readonly kind: "unary";
  readonly operator: "-" | "!";
  readonly operand: Expression;
  readonly range: Range;
}

export type Operator = "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%";

/** Binary operators applied from left to right. The run is flat so that a long sum is not a deep tree. */
export interface Operation {
  readonly kind: "operation";
  readonly first: Expression;
  readonly rest: readonly { readonly operator: Operator; readonly operand: Expression }[];
  readonly range: Range;
}

/** `a ? b : c`, and a template's `%{ if }`. */
export interface Conditional {
  readonly kind: "conditional";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
  readonly range: Range;
}

export interface Parentheses {
  readonly kind: "parentheses";
  readonly inner: Expression;
  readonly range: Range;
}

/** `[a, b]`, in either syntax. */
export interface Tuple {
  readonly kind: "tuple";
  readonly items: readonly Expression[];
  readonly range: Range;
}

/** One `key = value` of an object that is written out. */
export interface Pair {
  readonly key: Expression;
  readonly value: Expression;
}

export interface ObjectLiteral {
  readonly kind: "object";
  readonly pairs: readonly Pair[];
  readonly range: Range;
}

/** A name written as an object's key, where it means itself. With steps it is ambiguous, and can only be read statically. */
export interface ObjectKey {
  readonly kind: "object-key";
  readonly written: Reference;
  readonly range: Range;
}

export interface For {
  readonly kind: "for";
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
  /** Present when the result is an object. */
  readonly key: Expression | undefined;
  readonly value: Expression;
  /** Whether `...` gathers the values of one key. */
  readonly groups: boolean;
  readonly condition: Expression | undefined;
  readonly range: Range;
}

/** A quoted string or a heredoc. One without `${` or `%{` has a single literal part. */
export interface Template {
  readonly kind: "template";
  readonly parts: readonly Expression[];
  readonly range: Range;
}

/** `"${inner}"` with nothing around it, which keeps the type of `inner`. */
export interface Interpolation {
  readonly kind: "interpolation";
  readonly inner: Expression;
  readonly range: Range;
}

/** A template's `%{ for }`: the results of the loop as one string. */
export interface Join {
  readonly kind: "join";
  readonly loop: For;
  readonly range: Range;
}

/** A string in a JSON file. Its reader decides whether it is text, a template or an expression. */
export interface JsonString {
  readonly kind: "json-string";
  readonly text: string;
  /** How much more nesting the limit allows inside it. */
  readonly nestingLeft: number;
  readonly range: Range;
}

/** Unlike a native object, it may not repeat a key when read as a value. */
export interface JsonObject {
  readonly kind: "json-object";
  readonly pairs: readonly { readonly key: JsonString; readonly value: Expression }[];
  readonly range: Range;
}
