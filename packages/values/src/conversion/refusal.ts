import type { Marks } from "../model/mark.ts";
import { withMarks } from "../model/marking.ts";
import type { PathStep, Problem } from "../model/path.ts";
import type { Value } from "../model/value.ts";
import { describeType } from "../types/print.ts";
import type { Type } from "../types/type.ts";

/** The converted value, or why there is none. */
export type Conversion =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly value?: undefined; readonly problem: Problem };

/**
 * Unwinds a conversion or a decoder and gathers its path on the way out, so that success pays nothing for paths.
 * It is no `Error`, since it needs no stack and never leaves `attempt`.
 */
class Refusal {
  path: PathStep[] = [];
  constructor(
    readonly message: string,
    readonly isPastLimit = false,
  ) {}
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

export function refuseSize(message: string): never {
  throw new Refusal(message, true);
}

export function refuseKind(wanted: Type, found: string): never {
  return refuse(`expected ${describeType(wanted)}, found ${found}`);
}

/** For a `catch` to throw again: says which part was being worked on. */
export function within(thrown: unknown, step: PathStep): unknown {
  if (thrown instanceof Refusal) thrown.path.unshift(step);
  return thrown;
}

/** For a `catch` to throw again: the keys of a secret are secret too. */
export function concealed(thrown: unknown, marks: Marks): unknown {
  if (thrown instanceof Refusal) {
    thrown.path = thrown.path.map((step) =>
      step.kind === "index" ? { ...step, key: withMarks(step.key, marks) } : step,
    );
  }
  return thrown;
}

export function attempt(work: () => Value): Conversion {
  try {
    return { ok: true, value: work() };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const { message, path, isPastLimit } = thrown;
    return { ok: false, problem: { message, path, ...(isPastLimit && { isPastLimit }) } };
  }
}
