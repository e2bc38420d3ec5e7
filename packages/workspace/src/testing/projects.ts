import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Diagnostic, Outcome } from "@planwalk/diagnostics";
import { onTestFinished } from "vitest";
import { memoryState, openWorkspace, type Workspace, type WorkspaceOptions } from "../index.ts";

type Files = Readonly<Record<string, string>>;

export function inMemory(files: Files | string, options: WorkspaceOptions = {}): Promise<Workspace> {
  const all = typeof files === "string" ? { "main.tf": files } : files;
  return openWorkspace({ files: all, state: memoryState(), env: {}, ...options });
}

export function write(dir: string, files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(dir, name)), { recursive: true });
    fs.writeFileSync(join(dir, name), text);
  }
}

export async function onDisk(
  files: Files,
  options: WorkspaceOptions = {},
): Promise<{ dir: string; workspace: Workspace }> {
  const dir = fs.mkdtempSync(join(tmpdir(), "planwalk-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  write(dir, files);
  return { dir, workspace: await openWorkspace({ dir, env: {}, ...options }) };
}

export function must<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(outcome.diagnostics.map(({ detail }) => detail).join("\n"));
  return outcome.value;
}

export function summaries({ diagnostics }: { readonly diagnostics: readonly Diagnostic[] }): string[] {
  return diagnostics.map(({ summary }) => summary);
}

export async function addresses(workspace: Workspace): Promise<string[]> {
  return must(await workspace.state.list()).map(({ address }) => address.text);
}

/** The files of a stack whose one component, `app`, has this module. `more` goes beside that block. */
export function stackAround(module: string, more = ""): Files {
  const stack = `
    required_providers {
      terraform = { source = "terraform.io/builtin/terraform" }
    }
    provider "terraform" "main" {}
    component "app" {
      source    = "./app"
      providers = { terraform = provider.terraform.main }
    }`;
  return { "main.tfcomponent.hcl": `${stack}\n${more}`, "app/main.tf": module };
}
