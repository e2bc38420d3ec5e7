import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { offlineEnv, terraformPath } from "../testing/locations.mjs";

/** A case on which the two programs disagree. */
export interface Difference {
  readonly input: string;
  readonly terraform: string;
  readonly planwalk: string;
}

export interface Comparison {
  readonly differences: readonly Difference[];
  /** How many cases Terraform accepted, rejected or crashed on. */
  readonly verdicts: readonly ("accepted" | "rejected" | "crashed")[];
}

export function runTerraform(cwd: string, ...args: string[]) {
  const env = { ...process.env, ...offlineEnv };
  const run = spawnSync(terraformPath, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 29, timeout: 300_000 });
  if (run.error) throw new Error(`Could not run ${terraformPath}: ${run.error.message}`);
  return run;
}

export function inScratchFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "planwalk-fuzz-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function errorsOn(lines: readonly number[]): string {
  return `errors on lines ${[...new Set(lines)].sort((a, b) => a - b).join(", ")}`;
}

export interface LineError {
  readonly line: number;
  readonly detail: string;
}

interface JsonDiagnostic {
  readonly severity: string;
  readonly detail: string;
  readonly range?: { readonly filename: string; readonly start: { readonly line: number } };
}

export function errorsByFile(diagnostics: readonly (JsonDiagnostic | undefined)[]): Map<string, LineError[]> {
  const errors = new Map<string, LineError[]>();
  for (const diagnostic of diagnostics) {
    if (diagnostic?.severity !== "error" || !diagnostic.range) continue;
    const { filename, start } = diagnostic.range;
    errors.set(filename, [...(errors.get(filename) ?? []), { line: start.line, detail: diagnostic.detail }]);
  }
  return errors;
}
