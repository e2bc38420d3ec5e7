import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { run } from "../run.ts";
import type { Terminal } from "../terminal/terminal.ts";

interface Circumstances {
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly onTerminal?: boolean;
}

/** A scratch folder, and a way to run commands in it within this process. */
export function project(files: Readonly<Record<string, string>> = {}) {
  const dir = fs.mkdtempSync(join(tmpdir(), "planwalk-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(dir, name)), { recursive: true });
    fs.writeFileSync(join(dir, name), text);
  }

  async function planwalk(line: string, { input = "", env = {}, onTerminal = false }: Circumstances = {}) {
    const result = { stdout: "", stderr: "" };
    const prompts: { text: string; hidden: boolean }[] = [];
    const lines = input.match(/.*\n/g) ?? [];
    const terminal: Terminal = {
      isTerminal: { input: onTerminal, output: onTerminal, error: onTerminal },
      width: undefined,
      print(text) {
        result.stdout += text;
      },
      printError(text) {
        result.stderr += text;
      },
      async readLine(text, _, options) {
        prompts.push({ text, hidden: options?.hidden ?? false });
        return lines.shift()?.trimEnd();
      },
      readAll: async () => Buffer.from(input),
    };
    const exit = await run(line.split(" ").filter(Boolean), {
      dir,
      env,
      terminal,
      signal: new AbortController().signal,
    });
    return { exit, prompts, ...result };
  }

  return { dir, planwalk, read: (name: string) => fs.readFileSync(join(dir, name), "utf8") };
}
