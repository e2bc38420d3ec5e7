import { type Diagnostic, error, formatPlace } from "@planwalk/diagnostics";
import type { Program } from "../program/program.ts";

/** What a `removed` block names must be gone from the configuration. */
export function stillDeclared({ removals, modules }: Program): Diagnostic[] {
  return removals.flatMap(({ block: { from, range }, path }) => {
    const node = modules.get(path.text)?.node;
    const declared = from.kind === "module" ? node?.call : node?.module.resources.get(from.resource.text);
    const detail = `The block at ${formatPlace(range)} says that ${from.text} is removed. Delete one of the two.`;
    return declared ? error("Removed, but still declared", detail, declared.range) : [];
  });
}
