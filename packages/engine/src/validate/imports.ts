import { error } from "@planwalk/diagnostics";
import { evaluateImport } from "../plan/import-requests.ts";
import type { Pass } from "../run/pass.ts";

export async function validateImports(pass: Pass): Promise<void> {
  const { program } = pass.run;
  await Promise.all(
    program.config.root.module.imports.map(async (block) => {
      const { module, resource, text } = block.resource;
      const target = program.blocks.get(text);
      if (target) await evaluateImport(pass.root, block, target);
      else if (!program.modules.get(module.text)?.resources.has(resource.text)) {
        const detail = `There is no resource block for ${text}. Write one that describes the object.`;
        pass.report(error("Nowhere to import to", detail, block.to.range));
      }
    }),
  );
}
