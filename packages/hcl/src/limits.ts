import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";

export interface ParseOptions {
  /** How deeply blocks and expressions may nest. Far above the default, the call stack becomes the limit. */
  readonly maxNesting?: number;
}

export const DEFAULT_MAX_NESTING = 500;
export const DEFAULT_MAX_STRING_LENGTH = 2 ** 26;

export function tooDeep(range: Range): Diagnostic {
  return error("Nesting too deep", "Blocks and expressions are nested past the limit here. Split them up.", range);
}

/** Ends a parse that cannot go on. It never leaves this package. */
export class Abandoned extends Error {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(diagnostic.summary);
    this.diagnostic = diagnostic;
  }
}
