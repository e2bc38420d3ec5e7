import type { Diagnostic } from "@planwalk/diagnostics";
import { describeProblem, type Problem, type Refinement, type Type, type Value } from "@planwalk/values";
import type { Expression } from "../tree.ts";
import type { Scope } from "./scope.ts";

/** Unless a parameter allows them, a function never sees null, unknown or marked arguments. */
export interface Parameter {
  readonly name: string;
  readonly type: Type;
  /** Otherwise null is an error. */
  readonly allowNull?: boolean;
  /** Otherwise an unknown argument gives an unknown result. What is nested in a known one may still be unknown. */
  readonly allowUnknown?: boolean;
  /** Otherwise an argument of unknown type gives a result of unknown type. */
  readonly allowDynamic?: boolean;
  /** Otherwise the marks at any depth of the argument move to the result. */
  readonly allowMarked?: boolean;
}

export interface ValueFunction {
  readonly kind?: "values";
  readonly parameters: readonly Parameter[];
  readonly variadic?: Parameter;
  readonly returns: Type | ((args: readonly Value[]) => Type);
  /** What holds for the result even when it is unknown. */
  readonly refinement?: Refinement;
  call(args: readonly Value[], resultType: Type): Value;
}

/** A function such as `try`, which decides for itself whether and how to evaluate its arguments. */
export interface ExpressionFunction {
  readonly kind: "expressions";
  /** What it adds to `diagnostics` is reported as it stands, which suits a mistake inside an argument. */
  call(args: readonly Expression[], scope: Scope, diagnostics: Diagnostic[]): Value;
}

/** A function that an expression can call. */
export type LanguageFunction = ValueFunction | ExpressionFunction;

/** A `Map` fits. */
export interface FunctionTable {
  get(name: string): LanguageFunction | undefined;
  keys(): Iterable<string>;
  /** Whether a function's result depends on its arguments alone. Without this, none is taken to. */
  isPure?(name: string): boolean;
  /** A sentence for the error about a name that it lacks. */
  adviceOn?(name: string): string | undefined;
}

/** What a function throws for a mistake in its arguments. Any other exception passes through evaluation. */
export class FunctionError extends Error {
  override readonly name = "FunctionError";
  readonly argumentIndex: number | undefined;

  constructor(message: string, argumentIndex?: number) {
    super(message);
    this.argumentIndex = argumentIndex;
  }
}

/** What a function throws when its arguments are sound, but it cannot work out the result. `try` does not catch it. */
export class RefusalError extends FunctionError {}

/** For an argument that does not convert. */
export function unconvertible(problem: Problem, argumentIndex: number): FunctionError {
  return new (problem.isPastLimit ? RefusalError : FunctionError)(describeProblem(problem), argumentIndex);
}
