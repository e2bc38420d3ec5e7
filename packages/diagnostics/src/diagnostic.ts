import type { Range } from "./source.ts";

/** An error or a warning, as a value. */
export interface Diagnostic {
  readonly severity: "error" | "warning";
  /** For programs: it stays the same when the wording changes. All of Planwalk's own have one. */
  readonly code?: string;
  /** A few words that name the kind of problem. */
  readonly summary: string;
  /** Whole sentences: what is wrong and what to do. Never holds a sensitive value. */
  readonly detail: string;
  readonly range?: Range;
  /** The resource instance, module instance or provider that was being worked on. */
  readonly address?: string;
  /** What the references in the expression stood for. A secret is only said to be one. */
  readonly values?: readonly { readonly traversal: string; readonly statement: string }[];
}

/** What is in quotes is left out. A summary that varies in any other way must be given a `code` of its own. */
function codeOf(summary: string): string {
  return (
    summary
      .toLowerCase()
      .replace(/"[^"]*"/g, "")
      .match(/[a-z\d]+/g) ?? []
  ).join("-");
}

/** A diagnostic that makes its step fail. */
export function error(summary: string, detail: string, range?: Range): Diagnostic {
  return { severity: "error", code: codeOf(summary), summary, detail, range };
}

export function warning(summary: string, detail: string, range?: Range): Diagnostic {
  return { severity: "warning", code: codeOf(summary), summary, detail, range };
}

/** Whether any is more than a warning. */
export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.length > 0 && diagnostics.some((diagnostic) => diagnostic.severity === "error");
}

function compareText(a = "", b = ""): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function compareDiagnostics(a: Diagnostic, b: Diagnostic): number {
  return (
    compareText(b.severity, a.severity) ||
    compareText(a.range?.file.name, b.range?.file.name) ||
    (a.range?.start ?? 0) - (b.range?.start ?? 0) ||
    compareText(a.address, b.address) ||
    compareText(a.summary, b.summary) ||
    compareText(a.detail, b.detail)
  );
}

/** Warnings, then errors, each by place and without repeats, so that a report does not depend on timing. */
export function inStableOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.toSorted(compareDiagnostics).filter((diagnostic, index, sorted) => {
    const previous = sorted[index - 1];
    return !previous || compareDiagnostics(previous, diagnostic) !== 0;
  });
}
