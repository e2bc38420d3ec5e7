import type { Diagnostic } from "./diagnostic.ts";

export interface Success<T> {
  readonly ok: true;
  readonly value: T;
  /** Warnings only. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface Failure {
  readonly ok: false;
  readonly diagnostics: readonly Diagnostic[];
}

/** The result of work that a mistake in its input can stop. */
export type Outcome<T> = Success<T> | Failure;

const NONE: readonly Diagnostic[] = [];

export function ok<T>(value: T, warnings: readonly Diagnostic[] = NONE): Success<T> {
  return { ok: true, value, diagnostics: warnings };
}

export function failed(diagnostics: readonly Diagnostic[]): Failure {
  return { ok: false, diagnostics };
}
