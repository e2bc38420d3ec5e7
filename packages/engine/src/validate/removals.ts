import { error, formatPlace } from "@planwalk/diagnostics";
import type { Pass } from "../run/pass.ts";

/** What a `removed` block names must be gone from the configuration. */
export function validateRemovals(pass: Pass): void {
  const { removals, modules } = pass.run.program;
  for (const { block, path } of removals) {
    const { from } = block;
    const node = modules.get(path.text)?.node;
    const declared = from.kind === "module" ? node?.call : node?.module.resources.get(from.resource.text);
    const detail = `The block at ${formatPlace(block.range)} says that ${from.text} is removed. Delete one of the two.`;
    if (declared) pass.report(error("Removed, but still declared", detail, declared.range));
  }
}
