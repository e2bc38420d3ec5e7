import { rmSync } from "node:fs";
import { type BackendChoice, recordedForm } from "@planwalk/backends/internal";
import { type SourceFile, warning } from "@planwalk/diagnostics/internal";
import type { Operation } from "../operation.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { settingsFromArguments } from "./arguments.ts";
import { connect, IMPLICIT_BACKEND } from "./connect.ts";
import { declarationIn } from "./declaration.ts";
import { selectWhereNoDefault } from "./first-selection.ts";
import { failForChange } from "./in-use.ts";
import { type MigrationOptions, migrate } from "./migrate.ts";
import { hasSameSettings, isRecordOf, readRecord, recordPathOf, writeRecord } from "./record.ts";

/** The options of `init` that concern the backend. */
export interface BackendInitOptions extends MigrationOptions {
  /** False to leave the backend, and the providers that only the state needs, out of it. */
  readonly backend?: boolean;
  /** As for `-backend-config`: `name=value`, or a file of settings. */
  readonly backendConfig?: readonly string[];
  /** What to do if the backend is not the one in use. By default that is an error. */
  readonly onBackendChange?: "migrate" | "reconfigure";
}

/** The backend's part of `init`. The choice is recorded last, so that a failure leaves the old one in use. */
export async function initBackend(
  op: Operation,
  workdir: Workdir,
  rootFiles: readonly SourceFile[],
  options: BackendInitOptions,
): Promise<void> {
  const { backendConfig = [], onBackendChange } = options;
  const isLeftOut = options.backend === false || workdir.options.state || workdir.options.files;
  const block = isLeftOut ? undefined : declarationIn(op, workdir, rootFiles);
  if (!block && backendConfig.length > 0) {
    op.report([warning("-backend-config has no effect", "It adds to a backend block, and none is being set up.")]);
  }
  if (isLeftOut) return;

  if (block) op.take(recordedForm(block));
  const choice = block && withArguments(op, workdir.dir, block, backendConfig);
  const path = recordPathOf(workdir.dataDir);
  const record = onBackendChange === "reconfigure" ? undefined : readRecord(op, path);
  if (record && backendConfig.length === 0 && isRecordOf(op, record, block)) {
    writeRecord(op, path, record, block);
    return makeReady(op, workdir, { ...record, range: block?.range });
  }
  const hasChanged = record ? !(choice && hasSameSettings(op, record, choice)) : choice !== undefined;
  if (hasChanged) {
    const to = connect(op, workdir, choice ?? IMPLICIT_BACKEND);
    if (record && onBackendChange !== "migrate") failForChange(op, record, choice);
    const from = connect(op, workdir, record ?? IMPLICIT_BACKEND, { isOnlySource: true });
    await migrate(op, workdir, { from, to, emptiesSource: !record }, options);
  }
  if (!choice) return rmSync(path, { force: true });
  writeRecord(op, path, choice, block);
  await makeReady(op, workdir, choice);
}

async function makeReady(op: Operation, workdir: Workdir, choice: BackendChoice): Promise<void> {
  const backend = connect(op, workdir, choice);
  await backend.prepare?.();
  await selectWhereNoDefault(op, workdir, backend);
}

function withArguments(op: Operation, dir: string, block: BackendChoice, args: readonly string[]): BackendChoice {
  const added = settingsFromArguments(op, dir, block.type, args);
  return { ...block, settings: new Map([...(block.settings ?? []), ...added]) };
}
