import type { Import } from "@planwalk/configs/internal";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { ModuleInstance } from "@planwalk/eval/internal";
import { type Block, importSources } from "../program/block.ts";
import type { Program } from "../program/program.ts";
import { evaluateImport } from "../walk/import-requests.ts";

export async function validateImports(program: Program, root: ModuleInstance): Promise<void> {
  await Promise.all(
    program.config.root.module.imports.map(async (block) => {
      const target = program.blocks.get(block.resource.text);
      if (!program.modules.has(block.resource.module.text)) root.site.reporter.fail(withoutBlock(block));
      else if (!target || isFreeOfItself(root, block, target)) await evaluateImport(root, block, target);
    }),
  );
}

/** `validate` lets these pass, since the block may be the next thing to be written. A plan cannot. */
export function importsWithoutBlock({ config, modules }: Program): Diagnostic[] {
  return config.root.module.imports
    .filter(({ resource: { module, resource } }) => modules.get(module.text)?.resources.has(resource.text) === false)
    .map(withoutBlock);
}

function withoutBlock({ resource, to }: Import): Diagnostic {
  const detail = `There is no resource block for ${resource.text}. Write one that describes the object, or have "plan -generate-config-out=FILE" write it.`;
  return error("Nowhere to import to", detail, to.range);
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
