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
