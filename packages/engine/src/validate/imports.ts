import type { Target } from "@planwalk/addrs/internal";
import type { Import } from "@planwalk/configs/internal";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { ModuleInstance } from "@planwalk/eval/internal";
import { type Block, importSources, importsIn, type PlacedImport } from "../program/block.ts";
import type { Program } from "../program/program.ts";
import { mayBeInScope } from "../program/targeting.ts";
import { evaluateImport } from "../walk/import-requests.ts";

export async function validateImports(program: Program, root: ModuleInstance): Promise<void> {
  await Promise.all(
    importsIn(program.modules.values()).map(async (placed) => {
      const target = program.blocks.get(placed.target.text);
      const [module] = await root.descendants(placed.module);
      if (!program.modules.has(placed.target.module.text)) root.site.reporter.fail(withoutBlock(placed));
      else if (module && (!target || isFreeOfItself(module, placed.block, target)))
        await evaluateImport(module, placed.block, target);
    }),
  );
}

/** `validate` lets these pass, since the block may be the next thing to be written. A plan that includes one cannot. */
export function importsWithoutBlock({ modules }: Program, targets: readonly Target[]): Diagnostic[] {
  return importsIn(modules.values())
    .filter(({ target: { module, resource } }) => modules.get(module.text)?.resources.has(resource.text) === false)
    .filter(({ target }) => mayBeInScope(targets, target))
    .map(withoutBlock);
}

function withoutBlock({ target: resource, block: { to } }: PlacedImport): Diagnostic {
  const detail = `There is no resource block for ${resource.text}. Write one that describes the object, or have "plan -generate-config-out=FILE" write it.`;
  return error("Nowhere to import to", detail, to.range);
}

/** The resource waits for its imports, so one that read it would wait for ever. Longer cycles are the graph's to find. */
function isFreeOfItself(module: ModuleInstance, block: Import, target: Block): boolean {
  const circular = importSources(block)
    .flatMap((source) => module.static.uses(source).resolved)
    .filter(({ referent }) => referent.kind === "named" && referent.named === target.named);
  const detail = `${target.address.text} has no value until it has been imported.`;
  return module.site.reporter.report(
    circular.map(({ reference }) => error("Import refers to itself", detail, reference.range)),
  );
}
