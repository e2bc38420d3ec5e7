import { type Diagnostic, hasErrors, type Range } from "@planwalk/diagnostics";
import type { ProviderDiagnostic, Reply } from "@planwalk/providers/internal";
import type { BlockSchema } from "@planwalk/schema";
import type { Path, Value } from "@planwalk/values";
import { instanceError, NOTHING_WRONG } from "../report.ts";
import { censor } from "../rules/secrets.ts";
import type { Deferrable, Subject } from "../subject.ts";

interface Call {
  /** Of the instance or provider configuration that the call was about. */
  readonly address: string;
  readonly block: BlockSchema;
  /** With their marks. */
  readonly sent: readonly Value[];
  rangeOf(path: Path): Range | undefined;
}

/** Points each of a provider's messages at its attribute, or at the block, and blanks the secrets that it quotes. */
export function placeDiagnostics(said: readonly ProviderDiagnostic[], call: Call): Diagnostic[] {
  const censored = censor(call.block, call.sent);
  return said.map(({ severity, summary, detail, path = [], isUnplaced }) => ({
    severity,
    code: "from-provider",
    summary: censored(summary),
    detail: censored(detail),
    range: isUnplaced ? undefined : call.rangeOf(path),
    address: call.address,
  }));
}

/** What a provider said of an instance. It may defer only where it was told that it may. */
export function diagnosticsOf(
  subject: Subject,
  reply: Deferrable<Reply>,
  about: "configuration" | "state",
  ...sent: readonly Value[]
): readonly Diagnostic[] {
  if (reply.diagnostics.length === 0 && !reply.deferred) return NOTHING_WRONG;
  const diagnostics = placeDiagnostics(reply.diagnostics, {
    address: subject.address.text,
    block: subject.schema.block,
    sent,
    rangeOf: (path) => (about === "configuration" ? subject.rangeOf(path) : undefined),
  });
  if (reply.deferred && !subject.deferralAllowed && !hasErrors(diagnostics)) {
    const detail =
      `The provider ${subject.providerAddress.source.text} put off ${subject.address.text} (${reply.deferred}) ` +
      "after being told that deferral is switched off. The fault lies with the provider; please tell its authors.";
    diagnostics.push(instanceError(subject, "Provider deferred without leave", detail));
  }
  return diagnostics;
}
