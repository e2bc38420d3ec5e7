import { isOverrideFile, parseFile } from "@planwalk/configs/internal";
import type { Diagnostic, SourceFile } from "@planwalk/diagnostics";
import type { Block } from "@planwalk/hcl/internal";

const TOP_LEVEL = { attributes: [], blocks: [{ type: "terraform", labels: [] }] };

/**
 * The blocks of some types inside `terraform`, for what is needed before the state is read. No other file is parsed, so
 * that the state commands work while the rest is being edited. `types` gives the labels of each.
 */
export function earlyBlocks(
  files: readonly SourceFile[],
  types: Readonly<Record<string, readonly string[]>>,
  check: (diagnostics: readonly Diagnostic[]) => void,
): { readonly primary: readonly Block[]; readonly overrides: readonly Block[] } {
  const wanted = { attributes: [], blocks: Object.entries(types).map(([type, labels]) => ({ type, labels })) };
  const mention = new RegExp(`\\b(${Object.keys(types).join("|")})\\b`);
  function blocksIn(file: SourceFile): readonly Block[] {
    if (!/\bterraform\b/.test(file.text) || !mention.test(file.text)) return [];
    const { body, diagnostics } = parseFile(file);
    check(diagnostics);
    return body.readPartial(TOP_LEVEL).blocks.flatMap((terraform) => {
      const content = terraform.body.readPartial(wanted);
      check(content.diagnostics);
      return content.blocks;
    });
  }
  return {
    primary: files.filter(({ name }) => !isOverrideFile(name)).flatMap(blocksIn),
    overrides: files.filter(({ name }) => isOverrideFile(name)).flatMap(blocksIn),
  };
}
