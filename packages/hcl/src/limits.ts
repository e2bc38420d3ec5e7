import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import { REFUSED_NESTING } from "./refusals.ts";

/** Limits on what the parser accepts. */
export interface ParseOptions {
  /** How deeply blocks and expressions may nest. Far above the default, the call stack becomes the limit. */
  readonly maxNesting?: number;
}

/** Far above real use, and low enough to refuse a slip of the pen before it fills the memory. */
export interface Limits {
  /** Levels of blocks and expressions in a file. */
  readonly nesting: number;
  /** Of one string, in UTF-16 units. */
  readonly stringLength: number;
  /** Elements of one value, at any depth. Sixteen characters count as one. */
  readonly valueSize: number;
  /** Levels of one value. */
  readonly valueDepth: number;
  /** How far a number's binary exponent may be from zero. */
  readonly numberBits: number;
  /** Instances of resources and modules in one configuration. */
  readonly instances: number;
  /** Module calls in one configuration, before `count` and `for_each`. */
  readonly moduleCalls: number;
}

/** Evaluation never yields, so only the evaluator can notice that time is up. It asks after each call and each loop. */
export interface WatchedLimits extends Limits {
  readonly mustStop?: (() => boolean) | undefined;
}

export const DEFAULT_LIMITS: Limits = {
  nesting: 250,
  stringLength: 2 ** 26,
  valueSize: 10_000_000,
  valueDepth: 200,
  numberBits: 2 ** 20,
  instances: 1_000_000,
  moduleCalls: 20_000,
};

/** Past these the call stack, the runtime's strings or the state file's reader would fail first. */
export const HIGHEST_LIMITS: Limits = {
  nesting: 250,
  stringLength: 2 ** 28,
  valueSize: 1_000_000_000,
  valueDepth: 230,
  numberBits: 2 ** 20,
  instances: 16_000_000,
  moduleCalls: 16_000_000,
};

export const DEFAULT_MAX_NESTING = DEFAULT_LIMITS.nesting;

/** The end of a refusal, which tells the user what to adjust. */
export function pastLimit(limits: Limits, name: keyof Limits): string {
  return `the limit "${name}" is ${limits[name]}.`;
}

export function tooDeep(range: Range): Diagnostic {
  return error(
    REFUSED_NESTING,
    'Blocks and expressions are nested past the limit "nesting" here. Split them up.',
    range,
  );
}

/** Ends a parse that cannot go on. It never leaves this package. */
export class Abandoned extends Error {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(diagnostic.summary);
    this.diagnostic = diagnostic;
  }
}
