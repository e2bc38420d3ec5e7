import type { ModuleRequest } from "@planwalk/configs/internal";
import { type Diagnostic, formatPlace } from "@planwalk/diagnostics";

/** A login other than ssh's usual one, or a parameter that we do not know to be harmless. */
export function mayHoldSecret(source: string): boolean {
  return /:\/\/(?!git@)[^/]*@|[?&](?!(ref|depth|archive|checksum)=)/.test(source);
}

/** The source with "hidden" in place of all that `mayHoldSecret` suspects. */
export function withoutCredentials(source: string): string {
  return source
    .replace(/:\/\/(?!git@[^/@]*(?:\/|$))[^/]*@/g, "://hidden@")
    .replace(/([?&])(?!(?:ref|depth|archive|checksum)=)([^&=]*=)?[^&]*/g, "$1$2hidden");
}

/** A message shows the line that it points at, so for a source with a secret it only names the place. */
export function atCall(diagnostic: Diagnostic, { source = "", range }: ModuleRequest): Diagnostic {
  if (!range || !mayHoldSecret(source)) return { ...diagnostic, range };
  return { ...diagnostic, detail: `${diagnostic.detail} It is called at ${formatPlace(range)}.` };
}
