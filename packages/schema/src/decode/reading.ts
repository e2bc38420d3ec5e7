import type { Diagnostic, Range } from "@planwalk/diagnostics";
import type { Expression } from "@planwalk/hcl";
import type { Type } from "@planwalk/values";
import type { BlockSchema, NestedBlockSchema } from "../model/schema.ts";

/** A body sorted out by its schema: all that can be settled without a scope. */
export interface Reading {
  readonly schema: BlockSchema;
  readonly arguments: ReadonlyMap<string, Argument>;
  /** Only the types of block that are written. */
  readonly nested: ReadonlyMap<string, NestedBlocks>;
  /** Whether the schema could be one of the legacy SDK. */
  readonly isLegacy: boolean;
  readonly missingItemRange: Range;
}

export interface Argument {
  readonly expression: Expression;
  /** What its value is converted to. */
  readonly type: Type;
}

export interface NestedBlocks {
  readonly schema: NestedBlockSchema;
  /** The attribute's type, when these blocks are the legacy way to write a list or a set of objects. */
  readonly attributeType: Type | undefined;
  readonly sources: (StaticBlock | DynamicBlock)[];
}

export interface StaticBlock {
  readonly kind: "static";
  readonly label: string | undefined;
  readonly content: Reading;
  readonly range: Range;
}

export interface DynamicBlock {
  readonly kind: "dynamic";
  readonly forEach: Expression;
  readonly iterator: string;
  readonly label: Expression | undefined;
  readonly content: Reading;
  /** Mistakes in the content, which count only if a block is made from it. */
  readonly diagnostics: readonly Diagnostic[];
  readonly range: Range;
}
