import type { Import } from "@planwalk/configs/internal";
import { error } from "@planwalk/diagnostics";
import type { ModuleInstance } from "@planwalk/eval/internal";
import { type Block, importSources } from "../program/block.ts";
import type { Program } from "../program/program.ts";
import { evaluateImport } from "../walk/import-requests.ts";

export async function validateImports(program: Program, root: ModuleInstance): Promise<void> {
  await Promise.all(
    program.config.root.module.imports.map(async (block) => {
      const { module, resource, text } = block.resource;
      const target = program.blocks.get(text);
      if (target && isFreeOfItself(root, block, target)) await evaluateImport(root, block, target);
      else if (!target && !program.modules.get(module.text)?.resources.has(resource.text)) {
        const detail = `There is no resource block for ${text}. Write one that describes the object.`;
        root.site.reporter.fail(error("Nowhere to import to", detail, block.to.range));
      }
    }),
  );
}

/** The resource waits for its imports, so one that read it would wait for ever. Longer cycles are the graph's to find. */
function isFreeOfItself(root: ModuleInstance, block: Import, target: Block): boolean {
  const circular = importSources(block)
    .flatMap((source) => root.static.uses(source).resolved)
    .filter(({ referent }) => referent.kind === "named" && referent.named === target.named);
  const detail = `${target.address.text} has no value until it has been imported.`;
  return root.site.reporter.report(
    circular.map(({ reference }) => error("Import refers to itself", detail, reference.range)),
  );
}
