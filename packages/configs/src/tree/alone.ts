import { failed, hasErrors, type Outcome, ok, type SourceFile } from "@planwalk/diagnostics/internal";
import { DIALECTS } from "../dialects/table.ts";
import { parseFile } from "../files/parse.ts";
import type { ConfigSource } from "../files/source.ts";
import type { Config } from "../model/config.ts";
import type { DialectName } from "../model/dialect.ts";
import { readParsed } from "../module/read-parsed.ts";
import { loadConfig } from "./load.ts";

/** One folder's module. Those that it calls are taken to be empty, so only its own files can have mistakes. */
export function loadModuleAlone(files: readonly SourceFile[], dialect: DialectName): Outcome<Config> {
  const rules = DIALECTS[dialect];
  const parsed = rules.filesAmong(files).map((file) => parseFile(file));
  const { diagnostics } = readParsed(parsed, rules);
  const source: ConfigSource = {
    read: ({ source }) => ok(source === undefined ? { dir: ".", files } : { dir: source, files: [] }),
  };
  return hasErrors(diagnostics)
    ? failed(diagnostics)
    : ok(loadConfig(source, { dialect, keepBroken: true }).config, diagnostics);
}
