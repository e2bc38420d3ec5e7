import * as fs from "node:fs";
import { hostname, userInfo } from "node:os";
import { basename, dirname, join } from "node:path";
import { TERRAFORM_VERSION } from "@planwalk/configs";
import { isJsonObject, parseJson } from "@planwalk/values";

// This file locks nothing. It says who holds the lock, and Terraform waits with -lock-timeout only if it finds one.

function infoPath(statePath: string): string {
  return join(dirname(statePath), `.${basename(statePath).replace(/^\./, "")}.lock.info`);
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // Containers often run under an id that has no name.
    return "";
  }
}

export function writeLockInfo(statePath: string, operation: string): void {
  const info = {
    // Only a label, and not worth loading the crypto module for in every plan.
    ID: `${process.pid}-${Math.random().toString(16).slice(2)}`,
    Operation: operation,
    Info: "",
    Who: `${userName()}@${hostname()}`,
    Version: TERRAFORM_VERSION,
    Created: new Date().toISOString(),
    Path: statePath,
  };
  // One that a dead holder left may belong to another user.
  removeLockInfo(statePath);
  fs.writeFileSync(infoPath(statePath), JSON.stringify(info), { mode: 0o600 });
}

export function removeLockInfo(statePath: string): void {
  fs.rmSync(infoPath(statePath), { force: true });
}

export function describeHolder(statePath: string): string | undefined {
  let text: string;
  try {
    text = fs.readFileSync(infoPath(statePath), "utf8");
  } catch {
    return undefined;
  }
  const info = parseJson(text);
  if (!info.ok || !isJsonObject(info.value)) return undefined;
  const { Who, Operation, Created, ID } = info.value;
  return `${Who} (${Operation}, since ${Created}, ID ${ID})`;
}
