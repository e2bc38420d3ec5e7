import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { hasCode } from "@planwalk/diagnostics/internal";
import { holderIn, lockRecord } from "../lock-record.ts";

// This file locks nothing. It says who holds the lock, and Terraform waits with -lock-timeout only if it finds one.

function infoPath(statePath: string): string {
  return join(dirname(statePath), `.${basename(statePath).replace(/^\./, "")}.lock.info`);
}

export function writeLockInfo(statePath: string, operation: string): void {
  // Only a label, and not worth loading the crypto module for in every plan.
  const id = `${process.pid}-${Math.random().toString(16).slice(2)}`;
  // One that a dead holder left may belong to another user.
  removeLockInfo(statePath);
  fs.writeFileSync(infoPath(statePath), lockRecord(id, operation, statePath), { mode: 0o600 });
}

export function removeLockInfo(statePath: string): void {
  try {
    // Not `rmSync`, for which Node first loads a module.
    fs.unlinkSync(infoPath(statePath));
  } catch (thrown) {
    if (!hasCode(thrown, "ENOENT")) throw thrown;
  }
}

export function describeHolder(statePath: string): string | undefined {
  try {
    return holderIn(fs.readFileSync(infoPath(statePath), "utf8"))?.description;
  } catch {
    return undefined;
  }
}
