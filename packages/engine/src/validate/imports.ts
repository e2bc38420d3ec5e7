import type { Import } from "@planwalk/configs";
import { error } from "@planwalk/diagnostics";
import { evaluateImport } from "../plan/import-requests.ts";
import { type Block, importSources } from "../program/block.ts";
import type { Pass } from "../run/pass.ts";

export async function validateImports(pass: Pass): Promise<void> {
  const { program } = pass.run;
  await Promise.all(
    program.config.root.module.imports.map(async (block) => {
      const { module, resource, text } = block.resource;
      const target = program.blocks.get(text);
      if (target && isFreeOfItself(pass, block, target)) await evaluateImport(pass.root, block, target);
      else if (!target && !program.modules.get(module.text)?.resources.has(resource.text)) {
        const detail = `There is no resource block for ${text}. Write one that describes the object.`;
        pass.report(error("Nowhere to import to", detail, block.to.range));
      }
    }),
  );
}

/** The resource waits for its imports, so one that read it would wait for ever. Longer cycles are the graph's to find. */
function isFreeOfItself({ run }: Pass, block: Import, target: Block): boolean {
  const circular = importSources(block)
    .flatMap((source) => run.program.root.uses(source).resolved)
    .filter(({ referent }) => referent.kind === "named" && referent.named === target.named);
  const detail = `${target.address.text} has no value until it has been imported.`;
  return run.report(circular.map(({ reference }) => error("Import refers to itself", detail, reference.range)));
}
