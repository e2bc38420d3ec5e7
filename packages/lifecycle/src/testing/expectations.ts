import { type Diagnostic, type Outcome, textOf } from "@planwalk/diagnostics";
import {
  formatPath,
  markedPaths,
  stringValue,
  toPlain,
  transform,
  type Value,
  withoutMarksDeep,
} from "@planwalk/values/internal";
import { expect } from "vitest";

export function resultOf<T>(outcome: Outcome<T>): T {
  if (!outcome.ok)
    throw new Error(outcome.diagnostics.map(({ summary, detail }) => `${summary}: ${detail}`).join("\n"));
  return outcome.value;
}

/** Plain data, with "?" for an unknown string. */
export function plain(value: Value | undefined) {
  return (
    value && toPlain(transform(withoutMarksDeep(value), (part) => (part.kind === "unknown" ? stringValue("?") : part)))
  );
}

export const sensitiveIn = (value: Value | undefined) =>
  value &&
  markedPaths(value, "sensitive")
    .map((path) => formatPath(path))
    .sort();

/** The word that each diagnostic points at. */
export const placesOf = ({ diagnostics }: { diagnostics: readonly Diagnostic[] }) =>
  diagnostics.map(({ range }) => range && textOf(range));

/** One error for each text, which blames the provider and names the instance. */
export function expectBlame(result: { ok?: boolean; diagnostics: readonly Diagnostic[] }, ...texts: string[]): void {
  expect(result.ok).not.toBe(true);
  expect(result.diagnostics).toHaveLength(texts.length);
  result.diagnostics.forEach(({ severity, summary, detail }, index) => {
    expect(severity).toBe("error");
    expect(summary).toMatch(/^Provider /);
    expect(detail).toContain("registry.terraform.io/hashicorp/acme");
    expect(detail).toContain("acme_server.web");
    expect(detail).toContain(texts[index]);
  });
}
