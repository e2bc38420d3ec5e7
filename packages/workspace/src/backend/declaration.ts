import { type BackendChoice, recordedForm } from "@planwalk/backends/internal";
import { isConfigFile } from "@planwalk/configs/internal";
import type { SourceFile } from "@planwalk/diagnostics";
import type { Operation } from "../operation.ts";
import { within } from "../variables/masking.ts";
import { earlyScopeOf } from "../workdir/configuration.ts";
import { dialectOf } from "../workdir/dialect.ts";
import { earlyBlocks } from "../workdir/early-blocks.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { settingsIn } from "./attributes.ts";

const STATE_BLOCKS = { backend: ["type"], cloud: [], state_store: ["type"] };

export function declarationIn(
  op: Operation,
  workdir: Workdir,
  files: readonly SourceFile[],
): BackendChoice | undefined {
  const candidates = files.filter(({ name }) => isConfigFile(name));
  const { primary, overrides } = earlyBlocks(candidates, STATE_BLOCKS, (problems) => op.check(problems));
  if (primary[1]) op.fail("Two backends", "A module can have only one.", primary[1].range);
  const block = overrides.at(-1) ?? primary[0];
  if (!block) return undefined;

  const type = block.type === "backend" ? (block.labels[0] ?? "") : block.type;
  // The block of an unsupported type may have any form, and its type is the error to report.
  if (!recordedForm({ type }).ok) return { type, range: block.range };
  const scope = dialectOf(op, workdir).hasEarlyVariables ? earlyScopeOf(op, workdir, files) : undefined;
  const { settings, shown } = settingsIn(op, block.range.file, block.body, { scope, range: block.range });
  return { type, settings, range: within(shown, block.range) };
}
