import { appendFileSync } from "node:fs";
import { resolve } from "node:path";
import { escapeControls } from "@planwalk/render";
import type { Surroundings } from "../surroundings.ts";

/** All that is logged is detail, so the levels above it log nothing. */
const QUIET_LEVELS = /^(|off|error|warn)$/i;

/** What TF_LOG asks for: dated lines on standard error, or at the end of the file TF_LOG_PATH. Never give it a value. */
export function openLog({ env, dir, terminal }: Surroundings): ((text: string) => void) | undefined {
  if (QUIET_LEVELS.test(env.TF_LOG ?? "")) return undefined;
  let path = env.TF_LOG_PATH;
  return (text) => {
    const line = `${new Date().toISOString()} [DEBUG] ${escapeControls(text)}\n`;
    if (!path) return terminal.printError(line);
    try {
      appendFileSync(resolve(dir, path), line, { mode: 0o600 });
    } catch {
      terminal.printError(`Cannot write to TF_LOG_PATH, so the log goes on here.\n${line}`);
      path = undefined;
    }
  };
}
