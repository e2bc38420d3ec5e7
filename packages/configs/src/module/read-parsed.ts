import type { Diagnostic } from "@planwalk/diagnostics";
import type { ParsedBody } from "@planwalk/hcl/internal";
import type { DialectRules } from "../dialects/rules.ts";
import { type DeclaredModule, readModule } from "./read-module.ts";

const isGarbled = ({ diagnostics }: ParsedBody) => diagnostics.some(({ code }) => code !== "argument-set-twice");

/** What the parser made of a file with a syntax error is a guess, so nothing else in that file is reported. */
export function readParsed(
  parsed: readonly ParsedBody[],
  rules: DialectRules,
): { readonly module: DeclaredModule; readonly diagnostics: readonly Diagnostic[] } {
  const found: Diagnostic[] = [];
  const bodies = parsed.map(({ body }) => body);
  const module = rules.interpret(readModule(bodies, rules.dialect, found), found);
  const garbled = new Set(parsed.filter(isGarbled).map(({ body }) => body.range.file));
  const heard = found.filter(({ range }) => !range || !garbled.has(range.file));
  return { module, diagnostics: [...parsed.flatMap(({ diagnostics }) => diagnostics), ...heard] };
}
