import {
  type Diagnostic,
  error,
  failed,
  hasName,
  isSystemError,
  type Outcome,
  ok,
} from "@planwalk/diagnostics/internal";

/** Why one thing cannot be installed. It is thrown only as far as `attempt`, which knows what that thing is. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

function reasonOf(thrown: unknown): string {
  if (thrown instanceof Refusal) return thrown.message;
  if (hasName(thrown, "AbortError")) return "It was interrupted.";
  if (isSystemError(thrown)) return `${thrown.message}.`;
  throw thrown;
}

/** A refusal, ours or the system's, becomes an error with this summary. Anything else is a bug and passes through. */
export async function attempt<T>(
  { summary, code }: Pick<Diagnostic, "summary" | "code">,
  work: () => Promise<T>,
): Promise<Outcome<T>> {
  try {
    return ok(await work());
  } catch (thrown) {
    return failed([{ ...error(summary, reasonOf(thrown)), code }]);
  }
}
