import { type Diagnostic, didYouMean, error, type Range } from "@planwalk/diagnostics/internal";
import { type Path, unknownValue, type Value } from "@planwalk/values";
import { DEFAULT_LIMITS, type Limits } from "../limits.ts";
import type { For, Reference } from "../tree.ts";
import type { FunctionTable } from "./function.ts";

export interface Resolution {
  readonly value: Value;
  /** How many steps after the root `value` accounts for. The evaluator applies the rest. */
  readonly consumed: number;
}

/** Gives an expression its names and functions. */
export interface Scope {
  /**
   * `path` is the reference's steps with their keys evaluated, so that a scope can answer for one part of a large
   * value without building it all. On a mistake, add a diagnostic and return an unknown with every step consumed.
   */
  resolve(reference: Reference, path: Path, diagnostics: Diagnostic[]): Resolution;
  /** Without it, calls are errors. */
  readonly functions: FunctionTable | undefined;
  /** What expressions may build. By default, `DEFAULT_LIMITS`. */
  readonly limits?: Limits;
  /** An unknown of no type may have one in a plan, so a clash of types that involves one proves nothing. */
  readonly lacksTypes?: boolean | undefined;
  readonly observer?: ChoiceObserver | undefined;
}

/** Hears which way evaluation goes. */
export interface ChoiceObserver {
  /** A conditional has taken one of its arms. */
  chose(conditional: Range, truth: boolean): void;
  /** A block has given something. */
  reached(block: Range): void;
}

/** The same names, for a part of an expression whose value will not be used. */
export function unobserved(scope: Scope): Scope {
  const { functions, limits, lacksTypes } = scope;
  return { functions, limits, lacksTypes, resolve: (...request) => scope.resolve(...request) };
}

/** A scope in which each root name has a fixed value. */
export function simpleScope(variables: ReadonlyMap<string, Value>, functions?: FunctionTable): Scope {
  return {
    functions,
    resolve({ root, range }, path, diagnostics) {
      const value = variables.get(root);
      if (value) return { value, consumed: 0 };
      const detail = `Nothing here is called "${root}".${didYouMean(root, variables.keys())}`;
      diagnostics.push(error("No such name", detail, range));
      return { value: unknownValue(), consumed: path.length };
    },
  };
}

/** A scope in which `variables` hide the same names of `outer`. */
export function withVariables(outer: Scope, variables: ReadonlyMap<string, Value>): Scope {
  return {
    functions: outer.functions,
    limits: outer.limits,
    lacksTypes: outer.lacksTypes,
    observer: outer.observer,
    resolve(reference, path, diagnostics) {
      const value = variables.get(reference.root);
      return value ? { value, consumed: 0 } : outer.resolve(reference, path, diagnostics);
    },
  };
}

const UNBOUND = unknownValue();

/**
 * A loop's variables, bound anew for each element. Evaluation is synchronous, so nothing holds on to an earlier binding,
 * and one resolution for each variable serves every reference to it.
 */
export class LoopScope implements Scope {
  readonly functions: FunctionTable | undefined;
  readonly limits: Limits;
  readonly lacksTypes: boolean | undefined;
  readonly observer: ChoiceObserver | undefined;
  readonly key = { value: UNBOUND, consumed: 0 };
  readonly element = { value: UNBOUND, consumed: 0 };

  constructor(
    private readonly outer: Scope,
    private readonly loop: For,
  ) {
    this.functions = outer.functions;
    this.limits = outer.limits ?? DEFAULT_LIMITS;
    this.lacksTypes = outer.lacksTypes;
    this.observer = outer.observer;
  }

  resolve(reference: Reference, path: Path, diagnostics: Diagnostic[]): Resolution {
    if (reference.root === this.loop.valueName) return this.element;
    if (reference.root === this.loop.keyName) return this.key;
    return this.outer.resolve(reference, path, diagnostics);
  }
}

export const CONSTANTS_ONLY: Scope = {
  functions: undefined,
  resolve({ root, range }, path, diagnostics) {
    diagnostics.push(error("No references here", `This value must be a constant, but it refers to "${root}".`, range));
    return { value: unknownValue(), consumed: path.length };
  },
};
