import { type Diagnostic, error } from "./diagnostic.ts";
import type { Range } from "./source.ts";

export function messageOf(thrown: unknown): string {
  // A refused connection to a name with several addresses has no message of its own.
  if (thrown instanceof AggregateError && !thrown.message) return thrown.errors.map(messageOf).join("; ");
  return thrown instanceof Error ? thrown.message : String(thrown);
}

export function hasName(thrown: unknown, ...names: readonly string[]): boolean {
  return thrown instanceof Error && names.includes(thrown.name);
}

export function hasCode(thrown: unknown, ...codes: readonly string[]): boolean {
  return thrown instanceof Error && "code" in thrown && codes.includes(String(thrown.code));
}

/** A refusal by the operating system, whose message names the call and the path. It is no bug of ours. */
export function isSystemError(thrown: unknown): thrown is Error {
  return thrown instanceof Error && "syscall" in thrown;
}

export function cannotRead(name: string, detail: string, range?: Range): Diagnostic {
  return { ...error(`Cannot read ${name}`, detail, range), code: "cannot-read" };
}
