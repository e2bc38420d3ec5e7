import type { BackendChoice } from "@planwalk/backends";
import { sameStackState } from "@planwalk/stack-runtime";
import { settingsFromArguments } from "../backend/arguments.ts";
import { hasSameSettings, readRecord, writeRecord } from "../backend/record.ts";
import type { BackendInitOptions } from "../backend/settle.ts";
import { type Job, outcomeOf } from "../job.ts";
import type { Site } from "../site/site.ts";
import { holdsSomething, openStackStore, stackRecordPathOf, stackStateIn, storeIn } from "./backend.ts";
import { noteBackend } from "./backend-note.ts";
import { loadDeploymentsAt } from "./configuration.ts";

export interface StackBackendOptions extends Pick<BackendInitOptions, "backendConfig" | "onBackendChange" | "signal"> {
  /** The type of backend for every deployment's state. Without it, the one in use stays. */
  readonly backend?: string;
}

/** The choice is recorded last, so that a failure leaves the old one in use. */
export async function settleStackBackend(job: Job, site: Site, options: StackBackendOptions): Promise<void> {
  const { backend: type, backendConfig = [], onBackendChange, signal } = options;
  if (type === undefined && (backendConfig.length > 0 || onBackendChange))
    job.fail("No backend named", "-backend-config, -migrate-state and -reconfigure go with -backend=TYPE.");
  if (type === undefined) return;
  const choice = { type, settings: settingsFromArguments(job, site, type, backendConfig) };
  const path = stackRecordPathOf(site);
  const record = onBackendChange === "reconfigure" ? undefined : readRecord(job, path);
  if (record && hasSameSettings(job, record, choice)) return noteBackend(site, choice);

  const pending: string[] = [];
  for (const { name } of job.take(loadDeploymentsAt(job, site))) {
    // Reading finds a backend that does not answer, and a root module's state under the key.
    const target = await openStackStore(job, site, storeIn(job, site, choice, name));
    if (onBackendChange === "reconfigure") continue;
    const source = await openStackStore(job, site, storeIn(job, site, record, name));
    if (!holdsSomething(source) || sameStackState(stackStateIn(source), stackStateIn(target))) continue;
    if (holdsSomething(target)) refuseOverwrite(job, source.name, target.name);
    pending.push(name);
  }
  if (pending.length > 0 && onBackendChange !== "migrate") {
    const detail = `The one in use holds the state of ${pending.join(", ")}. Copy it with -migrate-state, or leave it behind with -reconfigure.`;
    job.fail("The backend has changed", detail);
  }
  // A job for each, so that its locks are free again before the next.
  for (const name of pending)
    job.take(await outcomeOf((own) => copy(own, site, { name, from: record, to: choice, signal })));
  noteBackend(site, choice);
  writeRecord(job, path, choice);
}

interface Copy {
  readonly name: string;
  readonly from: BackendChoice | undefined;
  readonly to: BackendChoice;
  readonly signal: AbortSignal | undefined;
}

async function copy(job: Job, site: Site, { name, from, to, signal }: Copy): Promise<void> {
  const open = (choice?: BackendChoice) =>
    openStackStore(job, site, storeIn(job, site, choice, name), { operation: "migration", signal });
  const source = await open(from);
  const target = await open(to);
  if (holdsSomething(target)) refuseOverwrite(job, source.name, target.name);
  const serial = Math.max(source.file?.serial ?? 0, (target.file?.serial ?? -1) + 1);
  if (source.file) job.check(await target.replace({ ...source.file, serial }));
}

function refuseOverwrite(job: Job, source: string, target: string): never {
  const detail = `${source} and ${target} hold different states. With -reconfigure the second is used as it is.`;
  return job.fail("The new backend has a state already", detail);
}
