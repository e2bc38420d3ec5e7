import { join } from "node:path";
import {
  DEFAULT_WORKSPACE,
  isWorkspaceName,
  ROOT_MODULE_FORMAT,
  type StateFormat,
  type StatePaths,
  StateSession,
  type StateStore,
} from "@planwalk/backends";
import type { SourceFile } from "@planwalk/diagnostics";
import { State } from "@planwalk/states";
import { backendOf } from "../backend/in-use.ts";
import type { Job } from "../job.ts";
import { rootFilesOf } from "../site/configuration.ts";
import { readOwnFile } from "../site/folder.ts";
import type { Site } from "../site/site.ts";
import { remoteJournalPlaces, strayJournalNotices } from "./remote-journal.ts";

export interface StateRequest {
  /** What the lock is taken for. Without it the state is only read. */
  readonly operation?: string;
  readonly signal?: AbortSignal;
  /** The root module's files, if the job has them already or takes them from a saved plan. */
  readonly rootFiles?: readonly SourceFile[];
  readonly paths?: StatePaths;
  /** False to leave a crashed run's journal where it is, though the state is shown with it applied. */
  readonly recovers?: boolean;
  /** False to leave out the warnings about what is unsettled. */
  readonly warns?: boolean;
}

export function selectionFileOf(site: Site): string {
  return join(site.dataDir, "environment");
}

export function checkWorkspaceName(job: Job, name: string): string {
  if (isWorkspaceName(name)) return name;
  const detail = `${JSON.stringify(name)} cannot name a workspace. Use letters, digits, "-", "_" and ".".`;
  return job.fail("Invalid workspace name", detail);
}

export function selectedWorkspace(job: Job, site: Site): string {
  const selected = site.env.TF_WORKSPACE || (!site.options.files && readOwnFile(selectionFileOf(site))?.trim());
  return checkWorkspaceName(job, selected || DEFAULT_WORKSPACE);
}

/** The selected workspace's state, locked until the job ends. */
export function openState(job: Job, site: Site, request: StateRequest = {}): Promise<StateSession> {
  return openStore(job, site, selectedStore(job, site, request), request);
}

export function selectedStore(job: Job, site: Site, { rootFiles, paths }: StateRequest = {}): StateStore {
  if (site.options.state) return site.options.state;
  return backendOf(job, site, rootFiles ?? rootFilesOf(job, site), paths).store(selectedWorkspace(job, site));
}

export function openStore(job: Job, site: Site, store: StateStore, request: StateRequest): Promise<StateSession> {
  return openStoreAs(job, site, store, ROOT_MODULE_FORMAT, request);
}

export async function openStoreAs<S>(
  job: Job,
  site: Site,
  store: StateStore,
  format: StateFormat<S>,
  request: StateRequest,
): Promise<StateSession<S>> {
  const { operation, signal, warns } = request;
  const isLocking = operation !== undefined && site.options.lock !== false;
  const lock = isLocking ? { operation, signal, timeout: site.options.lockTimeout } : undefined;
  // A plan without the lock must write nothing, but whatever changes the state must first complete it.
  const recovers = request.recovers ?? (isLocking || (operation !== undefined && operation !== "plan"));
  const places = store.journalPath || store === site.options.state ? undefined : remoteJournalPlaces(site, store);
  const session = job.take(await StateSession.openAs(format, store, lock, { ...places, recovers, warns }));
  job.atEnd(() => session.close());
  if (places && session.file) job.report(strayJournalNotices(places.journalPath, session.file.lineage));
  return session;
}

export function stateIn(session: StateSession): State {
  return session.file?.state ?? new State();
}
