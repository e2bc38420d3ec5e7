import { rmSync } from "node:fs";
import { type BackendChoice, recordedForm } from "@planwalk/backends";
import { type SourceFile, warning } from "@planwalk/diagnostics";
import type { Operation } from "../operation.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { settingsFromArguments } from "./arguments.ts";
import { connect, IMPLICIT_BACKEND } from "./connect.ts";
import { declarationIn } from "./declaration.ts";
import { failForChange } from "./in-use.ts";
import { type MigrationOptions, migrate } from "./migrate.ts";
import { hasSameSettings, isRecordOf, readRecord, recordPathOf, writeRecord } from "./record.ts";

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
  operation: Operation,
  workdir: Workdir,
  rootFiles: readonly SourceFile[],
  options: BackendInitOptions,
): Promise<void> {
  const { backendConfig = [], onBackendChange } = options;
  const isLeftOut = options.backend === false || workdir.options.state || workdir.options.files;
  const block = isLeftOut ? undefined : declarationIn(operation, rootFiles);
  if (!block && backendConfig.length > 0) {
    operation.report([
      warning("-backend-config has no effect", "It adds to a backend block, and none is being set up."),
    ]);
  }
  if (isLeftOut) return;

  if (block) operation.take(recordedForm(block));
  const choice = block && withArguments(operation, workdir.dir, block, backendConfig);
  const path = recordPathOf(workdir.dataDir);
  const record = onBackendChange === "reconfigure" ? undefined : readRecord(operation, path);
  if (record && backendConfig.length === 0 && isRecordOf(operation, record, block)) {
    return writeRecord(operation, path, record, block);
  }
  const hasChanged = record ? !(choice && hasSameSettings(operation, record, choice)) : choice !== undefined;
  if (hasChanged) {
    const to = connect(operation, workdir, choice ?? IMPLICIT_BACKEND);
    if (record && onBackendChange !== "migrate") failForChange(operation, record, choice);
    const from = connect(operation, workdir, record ?? IMPLICIT_BACKEND);
    await migrate(operation, workdir, { from, to, emptiesSource: !record }, options);
  }
  if (choice) writeRecord(operation, path, choice, block);
  else rmSync(path, { force: true });
}

function withArguments(
  operation: Operation,
  dir: string,
  block: BackendChoice,
  args: readonly string[],
): BackendChoice {
  const added = settingsFromArguments(operation, dir, block.type, args);
  return { ...block, settings: new Map([...(block.settings ?? []), ...added]) };
}
