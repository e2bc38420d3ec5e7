import { type BackendChoice, recordedForm } from "@planwalk/backends/internal";
import { isConfigFile, isOverrideFile } from "@planwalk/configs/internal";
import { error, type SourceFile } from "@planwalk/diagnostics";
import { type Block, parseJsonBody, parseNative } from "@planwalk/hcl/internal";
import type { Operation } from "../operation.ts";
import { within } from "../variables/masking.ts";
import { earlyScopeOf } from "../workdir/configuration.ts";
import { dialectOf } from "../workdir/dialect.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { settingsIn } from "./attributes.ts";

const TOP_LEVEL = { attributes: [], blocks: [{ type: "terraform", labels: [] }] };
const STATE_BLOCKS = {
  attributes: [],
  blocks: [
    { type: "backend", labels: ["type"] },
    { type: "cloud", labels: [] },
    { type: "state_store", labels: ["type"] },
  ],
};

/** Only the backend's block is read, so that the state commands work while the rest is being edited. */
export function declarationIn(
  op: Operation,
  workdir: Workdir,
  files: readonly SourceFile[],
): BackendChoice | undefined {
  const isOverride = (file: SourceFile) => isOverrideFile(file.name);
  const candidates = files.filter((file) => isConfigFile(file.name) && mayDeclare(file));
  const primary = candidates.filter((file) => !isOverride(file)).flatMap((file) => stateBlocksIn(op, file));
  const overrides = candidates.filter(isOverride).flatMap((file) => stateBlocksIn(op, file));
  if (primary.length > 1) op.check([error("Two backends", "A module can have only one.", primary[1]?.range)]);
  const block = overrides.at(-1) ?? primary[0];
  if (!block) return undefined;

  const type = block.type === "backend" ? (block.labels[0] ?? "") : block.type;
  // The block of an unsupported type may have any form, and its type is the error to report.
  if (!recordedForm({ type }).ok) return { type, range: block.range };
  const scope = dialectOf(op, workdir).hasEarlyVariables ? earlyScopeOf(op, workdir, files) : undefined;
  const { settings, shown } = settingsIn(op, block.range.file, block.body, { scope });
  return { type, settings, range: within(shown, block.range) };
}

function mayDeclare(file: SourceFile): boolean {
  return /\bterraform\b/.test(file.text) && /\b(backend|cloud|state_store)\b/.test(file.text);
}

function stateBlocksIn(op: Operation, file: SourceFile): readonly Block[] {
  const { body, diagnostics } = file.name.endsWith(".json") ? parseJsonBody(file) : parseNative(file);
  op.check(diagnostics);
  return body.readPartial(TOP_LEVEL).blocks.flatMap((terraform) => {
    const content = terraform.body.readPartial(STATE_BLOCKS);
    op.check(content.diagnostics);
    return content.blocks;
  });
}
