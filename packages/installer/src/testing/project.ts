import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import type { Folders } from "../index.ts";

export function write(dir: string, files: Readonly<Record<string, string | Uint8Array>>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
}

/** A folder with these files, which lasts as long as the test. */
export function project(files: Readonly<Record<string, string | Uint8Array>>): Folders {
  const dir = mkdtempSync(join(tmpdir(), "planwalk-installer-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  write(dir, files);
  return { dir, dataDir: ".terraform" };
}
