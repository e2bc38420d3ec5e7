import { formatPlace } from "@planwalk/diagnostics";
import { expect } from "vitest";
import { type Config, type LoadOptions, loadConfig, memorySource } from "../index.ts";

/** Texts by path, or just that of `main.tf`. */
export type Files = string | Readonly<Record<string, string>>;

const byPath = (files: Files) => (typeof files === "string" ? { "main.tf": files } : files);

export function load(files: Files, options?: LoadOptions) {
  return loadConfig(memorySource(byPath(files)), options);
}

/** Loads files in which `# error` or `# warning` ends exactly those lines that must get one. */
export function expectMarkedLines(files: Files, options?: LoadOptions): Config {
  const marked = Object.entries(byPath(files)).flatMap(([name, text]) =>
    text.split("\n").flatMap((line, index) => {
      const severity = /# (error|warning)$/.exec(line)?.[1];
      return severity ? `${name}:${index + 1} ${severity}` : [];
    }),
  );
  const { config, diagnostics } = load(files, options);
  const reported = diagnostics.map(
    ({ range, severity, detail }) => `${range ? formatPlace(range) : detail} ${severity}`,
  );
  expect(new Set(reported)).toEqual(new Set(marked));
  return config;
}
