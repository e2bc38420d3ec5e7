import type { ProvisionerDiagnostic } from "@planwalk/providers/internal";

/** Something outside went wrong. Thrown only within this package, which hands its callers a diagnostic. */
export class Failure extends Error {
  readonly diagnostic: ProvisionerDiagnostic;

  constructor(summary: string, detail: string, attribute?: string, ending?: string) {
    super(detail);
    const path = attribute === undefined ? undefined : [{ kind: "attribute", name: attribute } as const];
    this.diagnostic = { severity: "error", summary, detail, path, ...(ending && { ending }) };
  }
}

/** Any other exception is a bug, and goes on its way. */
export function diagnosticOf(thrown: unknown): ProvisionerDiagnostic {
  if (thrown instanceof Failure) return thrown.diagnostic;
  throw thrown;
}

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  E2BIG: "the command or its environment is too long",
  EACCES: "permission is denied",
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was reset",
  EHOSTUNREACH: "the host is unreachable",
  EISDIR: "it is a folder",
  ENOENT: "there is no such file or folder",
  ENOTFOUND: "the host's name does not resolve",
  ERR_INVALID_ARG_VALUE: "an argument holds a NUL character",
};

/** Node's own messages quote paths, hosts and arguments, any of which may be sensitive. */
export function causeOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return String(thrown);
  const code = "code" in thrown ? thrown.code : undefined;
  return typeof code === "string" ? (SYSTEM_ERRORS[code] ?? `the system reports ${code}`) : thrown.message;
}

export function describeExit(status: number | null, signal: string | null | undefined): string {
  return status === null ? `was ended by ${signal ?? "a signal"}` : `exited with status ${status}`;
}
