import { rmSync } from "node:fs";
import { type BackendChoice, recordedForm } from "@planwalk/backends";
import { type SourceFile, warning } from "@planwalk/diagnostics";
import type { Job } from "../job.ts";
import type { Site } from "../site/site.ts";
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
export async function settleBackend(
  job: Job,
  site: Site,
  rootFiles: readonly SourceFile[],
  options: BackendInitOptions,
): Promise<void> {
  const { backendConfig = [], onBackendChange } = options;
  const isLeftOut = options.backend === false || site.options.state || site.options.files;
  const block = isLeftOut ? undefined : declarationIn(job, rootFiles);
  if (!block && backendConfig.length > 0) {
    job.report([warning("-backend-config has no effect", "It adds to a backend block, and none is being set up.")]);
  }
  if (isLeftOut) return;

  if (block) job.take(recordedForm(block));
  const choice = block && withArguments(job, site, block, backendConfig);
  const path = recordPathOf(site);
  const record = onBackendChange === "reconfigure" ? undefined : readRecord(job, path);
  if (record && backendConfig.length === 0 && isRecordOf(job, record, block)) {
    return writeRecord(job, path, record, block);
  }
  const hasChanged = record ? !(choice && hasSameSettings(job, record, choice)) : choice !== undefined;
  if (hasChanged) {
    const to = connect(job, site, choice ?? IMPLICIT_BACKEND);
    if (record && onBackendChange !== "migrate") failForChange(job, record, choice);
    const from = connect(job, site, record ?? IMPLICIT_BACKEND);
    await migrate(job, site, { from, to, emptiesSource: !record }, options);
  }
  if (choice) writeRecord(job, path, choice, block);
  else rmSync(path, { force: true });
}

function withArguments(job: Job, site: Site, block: BackendChoice, args: readonly string[]): BackendChoice {
  const added = settingsFromArguments(job, site, block.type, args);
  return { ...block, settings: new Map([...(block.settings ?? []), ...added]) };
}
