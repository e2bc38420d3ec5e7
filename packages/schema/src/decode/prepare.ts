import type { Diagnostic, Range } from "@planwalk/diagnostics";
import type { Body, Evaluation, Reference, Scope } from "@planwalk/hcl";
import { NO_MARKS, type Path } from "@planwalk/values/internal";
import type { BlockSchema } from "../model/schema.ts";
import { AS_WRITTEN } from "./as-written.ts";
import { decodeBlock } from "./decode.ts";
import { locate } from "./locate.ts";
import { readBody } from "./read.ts";
import type { DynamicBlock } from "./reading.ts";
import { type Uses, usesAt, usesOf, type Written, writtenAt } from "./uses.ts";

interface Decoded extends Evaluation {
  /** The references outside the content of dynamic blocks that made no block, or whose `for_each` is unknown. */
  reached(): readonly Reference[];
}

/** `references` leaves out those to the iterators of dynamic blocks. */
export interface PreparedBody extends Uses {
  /** Mistakes in the body's shape. `decode` does not repeat them. */
  readonly diagnostics: readonly Diagnostic[];
  /** The value has the block's type even after errors. */
  decode(scope: Scope): Decoded;
  rangeOf(path: Path): Range;
  /** The references in one argument, or in the nested blocks of one type. */
  referencesAt(name: string): readonly Reference[];
  /** The expressions that give a part of the value, each with the rest of the path. None if it is not configured. */
  expressionsAt(path: readonly (string | number)[]): readonly Written[];
}

/** Reads a body by its schema once, for all of its instances. Without a schema, the shape is taken as it is written. */
export function prepareBody(body: Body, block: BlockSchema | undefined): PreparedBody {
  const shapeErrors: Diagnostic[] = [];
  const reading = readBody(body, block ?? AS_WRITTEN, true, shapeErrors);
  const { references, calls } = usesOf(reading);
  const isConstant = references.length === 0 && calls.length === 0;
  let constant: Decoded | undefined;
  return {
    diagnostics: shapeErrors,
    references,
    calls,
    decode(scope) {
      if (constant && !scope.observer) return constant;
      const diagnostics: Diagnostic[] = [];
      const expanded = new Set<DynamicBlock>();
      const value = decodeBlock(reading, { scope, diagnostics, marks: NO_MARKS, isStandIn: false, expanded });
      const decoded = { value, diagnostics, reached: () => usesOf(reading, (block) => expanded.has(block)).references };
      if (isConstant) constant = decoded;
      return decoded;
    },
    rangeOf: (path) => locate(reading, path),
    expressionsAt: (path) => writtenAt(reading, path),
    referencesAt: (name) => usesAt(reading, name).references,
  };
}
