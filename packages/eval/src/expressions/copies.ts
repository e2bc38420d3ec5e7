import type { Diagnostic } from "@planwalk/diagnostics";
import type { Value } from "@planwalk/values";
import type { CopiedSecrets } from "../scope/copied-secrets.ts";
import type { Site } from "../scope/scope.ts";

function copiesAt({ scope, self }: Site): CopiedSecrets | undefined {
  if (self) scope.copies?.note(self);
  return scope.copies;
}

export function withoutCopies(site: Site, diagnostic: Diagnostic): Diagnostic {
  return copiesAt(site)?.hiddenIn(diagnostic) ?? diagnostic;
}

/** For a value that is about to be shown, or given to something whose output is. */
export function withCopiesMarked(site: Site, value: Value): Value {
  return copiesAt(site)?.mark(value) ?? value;
}
