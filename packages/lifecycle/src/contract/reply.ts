import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import type { Reply } from "@planwalk/providers";
import type { Value } from "@planwalk/values";
import { instanceError, NOTHING_WRONG } from "../report.ts";
import { censor } from "../rules/secrets.ts";
import type { Deferrable, Subject } from "../subject.ts";

/**
 * What a provider said. If it was answering for the configuration, each message points at its attribute there, or at
 * the block. Secrets in the marked values that it was `sent` are blanked. A provider
 * may defer only where it was told that it may.
 */
export function diagnosticsOf(
  subject: Subject,
  reply: Deferrable<Reply>,
  about: "configuration" | "state",
  ...sent: readonly Value[]
): readonly Diagnostic[] {
  if (reply.diagnostics.length === 0 && !reply.deferred) return NOTHING_WRONG;
  const censored = censor(subject.schema.block, sent);
  const diagnostics: Diagnostic[] = reply.diagnostics.map(({ severity, summary, detail, path }) => ({
    severity,
    summary: censored(summary),
    detail: censored(detail),
    range: about === "configuration" ? subject.rangeOf(path ?? []) : undefined,
    address: subject.address.text,
  }));
  if (reply.deferred && !subject.deferralAllowed && !hasErrors(diagnostics)) {
    const detail =
      `The provider ${subject.providerAddress.source.text} put off ${subject.address.text} (${reply.deferred}) ` +
      "after being told that deferral is switched off. The fault lies with the provider; please tell its authors.";
    diagnostics.push(instanceError(subject, "Provider deferred without leave", detail));
  }
  return diagnostics;
}
