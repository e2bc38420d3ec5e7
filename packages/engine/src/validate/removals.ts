import { error } from "@planwalk/diagnostics";
import type { Pass } from "../run/pass.ts";

/** What a `removed` block names must be gone from the configuration. */
export function validateRemovals({ run }: Pass): void {
  for (const { block, path } of run.program.removals) {
    const module = run.program.modules.get(path.text);
    const isDeclared = block.from.kind === "module" ? module : module?.resources.get(block.from.resource.text);
    if (!isDeclared) continue;
    run.report([
      error("Removed, but still declared", `Delete the block of ${block.from.text}, or else this one.`, block.range),
    ]);
  }
}
