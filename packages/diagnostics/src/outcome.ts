import type { Diagnostic } from "./diagnostic.ts";

/** An outcome with a value, and perhaps warnings. */
export interface Success<T> {
  readonly ok: true;
  readonly value: T;
  /** Warnings only. */
  readonly diagnostics: readonly Diagnostic[];
}

/** An outcome without a value. Its diagnostics say why. */
export interface Failure {
  readonly ok: false;
  readonly value?: undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** The result of work that a mistake in its input can stop. */
export type Outcome<T> = Success<T> | Failure;

const NONE: readonly Diagnostic[] = [];

/** The outcome of a step that succeeded. */
export function ok<T>(value: T, warnings: readonly Diagnostic[] = NONE): Success<T> {
  return { ok: true, value, diagnostics: warnings };
}

/** The outcome of a step that has no value to give. */
export function failed(diagnostics: readonly Diagnostic[]): Failure {
  return { ok: false, diagnostics };
}
