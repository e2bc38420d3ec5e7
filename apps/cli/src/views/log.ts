import { appendFileSync } from "node:fs";
import { resolve } from "node:path";
import { escapeLine } from "@planwalk/render/internal";
import type { WorkspaceOptions } from "@planwalk/workspace";
import type { Surroundings } from "../surroundings.ts";
import { type LogEntry, providerEntry } from "./provider-log.ts";

const LEVELS = ["trace", "debug", "info", "warn", "error", "off"];

export interface Logs {
  /** For Planwalk's own steps. Never give it a value. */
  readonly core: ((text: string) => void) | undefined;
  readonly provider: WorkspaceOptions["onProviderLog"];
}

/** As in Terraform, a word that is no level, such as "1" or "json", asks for everything. */
function shows(setting: string, level: string): boolean {
  return LEVELS.indexOf(level) >= LEVELS.indexOf(setting);
}

/** What TF_LOG asks for: dated lines on standard error, or at the end of the file TF_LOG_PATH. */
export function openLogs({ env, dir, terminal }: Surroundings): Logs {
  const settingOf = (name: string) => (env[name] || env.TF_LOG || "off").toLowerCase();
  const [core, provider] = [settingOf("TF_LOG_CORE"), settingOf("TF_LOG_PROVIDER")];
  let path = env.TF_LOG_PATH;

  function write(entry: LogEntry): void {
    const line = `${core === "json" || provider === "json" ? asJson(entry) : asText(entry)}\n`;
    try {
      if (path) appendFileSync(resolve(dir, path), line, { mode: 0o600 });
      else terminal.printError(line);
    } catch {
      terminal.printError(`Cannot write to TF_LOG_PATH, so the log goes on here.\n${line}`);
      path = undefined;
    }
  }

  const ofProvider: Logs["provider"] = ({ source, line }) => {
    const entry = providerEntry(source, line);
    if (shows(provider, entry.level)) write(entry);
  };
  return {
    // All that Planwalk logs is detail, so the levels for trouble show none of it.
    core: shows(core, "info") ? (message) => write({ level: "debug", message }) : undefined,
    provider: provider === "off" ? undefined : ofProvider,
  };
}

function asText({ level, module, message, fields = {} }: LogEntry): string {
  const pairs = Object.entries(fields).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
  const text = `${module ? `${module}: ` : ""}${message}${pairs.join("")}`;
  return `${new Date().toISOString()} [${level.toUpperCase()}] ${escapeLine(text)}`;
}

function asJson({ level, module, message, fields }: LogEntry): string {
  const facts = { "@level": level, "@message": message, "@module": module, "@timestamp": new Date().toISOString() };
  return JSON.stringify({ ...facts, ...fields });
}
