import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type ProviderSource, parseProviderSource } from "@planwalk/addrs/internal";
import type { Outcome } from "@planwalk/diagnostics";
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

export function read({ dir }: Folders, name: string): string {
  return readFileSync(join(dir, name), "utf8");
}

export function providerSourceOf(text: string): ProviderSource {
  const source = parseProviderSource(text);
  if (!source.ok) throw new Error(`${text} is no provider source.`);
  return source.value;
}

/** The versions of the providers, or else what went wrong. */
export function told(outcome: Outcome<readonly { readonly version: string | undefined }[]>): string {
  return (outcome.ok ? outcome.value.map((one) => one.version) : outcome.diagnostics.map((one) => one.detail)).join();
}
