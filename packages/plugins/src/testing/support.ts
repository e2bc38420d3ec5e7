import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Outcome } from "@planwalk/diagnostics";
import { type BlockSchema, coerceValue } from "@planwalk/schema";
import { describeProblem, fromPlain, type Value } from "@planwalk/values";
import { onTestFinished } from "vitest";

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "plugins-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value;
  throw new Error(JSON.stringify(outcome.diagnostics));
}

/** An object of the block's type, with nulls for what `plain` leaves out. */
export function objectOf(block: BlockSchema | undefined, plain: object): Value {
  if (!block) throw new Error("There is no such schema.");
  const coerced = coerceValue(block, fromPlain(plain));
  if (coerced.ok) return coerced.value;
  throw new Error(describeProblem(coerced.problem));
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, nobody may ever collect an orphan that has ended.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
