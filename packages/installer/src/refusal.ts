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
export class CannotInstall extends Error {}

export function refuse(reason: string): never {
  throw new CannotInstall(reason);
}

function reasonOf(thrown: unknown): string {
  if (thrown instanceof CannotInstall) return thrown.message;
  if (hasName(thrown, "AbortError")) return "It was interrupted.";
  if (isSystemError(thrown)) return `${thrown.message}.`;
  throw thrown;
}

/** That, or an error of the system, becomes an error with this summary. Anything else is a bug and passes through. */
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
