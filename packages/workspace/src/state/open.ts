import {
  isWorkspaceName,
  ROOT_MODULE_FORMAT,
  type StateFormat,
  type StatePaths,
  StateSession,
  type StateStore,
} from "@planwalk/backends/internal";
import type { SourceFile } from "@planwalk/diagnostics";
import { State } from "@planwalk/states";
import { backendOf } from "../backend/in-use.ts";
import type { Operation } from "../operation.ts";
import { rootFilesOf } from "../workdir/configuration.ts";
import { checkStateFitsDialect, dialectOf, refuseEncryptionForTerraform } from "../workdir/dialect.ts";
import { selectionOf } from "../workdir/selection.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { stateCodec } from "./encryption.ts";
import { remoteJournalPlaces, strayJournalNotices } from "./remote-journal.ts";

export interface StateRequest {
  /** What the lock is taken for. Without it the state is only read. */
  readonly lockFor?: string;
  readonly signal?: AbortSignal;
  /** The root module's files, if the operation has them already or takes them from a saved plan. */
  readonly rootFiles?: readonly SourceFile[];
  readonly paths?: StatePaths;
  /** False to leave a crashed run's journal where it is, though the state is shown with it applied. */
  readonly recovers?: boolean;
  /** False to leave out the warnings about what is unsettled. */
  readonly warns?: boolean;
}

export function checkWorkspaceName(op: Operation, name: string): string {
  if (isWorkspaceName(name)) return name;
  const detail = `${JSON.stringify(name)} cannot name a workspace. Use letters, digits, "-", "_" and ".".`;
  return op.fail("Invalid workspace name", detail);
}

export function selectedWorkspace(op: Operation, workdir: Workdir): string {
  return checkWorkspaceName(op, selectionOf(workdir));
}

/** The selected workspace's state, locked until the operation ends. */
export function openState(op: Operation, workdir: Workdir, request: StateRequest = {}): Promise<StateSession> {
  return openStore(op, workdir, selectedStore(op, workdir, request), request);
}

export function selectedStore(op: Operation, workdir: Workdir, { rootFiles, paths }: StateRequest = {}): StateStore {
  if (workdir.options.state) return workdir.options.state;
  const backend = backendOf(op, workdir, rootFiles ?? rootFilesOf(op, workdir), paths);
  return backend.store(selectedWorkspace(op, workdir));
}

export function openStore(
  op: Operation,
  workdir: Workdir,
  store: StateStore,
  request: StateRequest,
): Promise<StateSession> {
  return openStoreAs(op, workdir, store, ROOT_MODULE_FORMAT, request);
}

export async function openStoreAs<S>(
  op: Operation,
  workdir: Workdir,
  store: StateStore,
  format: StateFormat<S>,
  request: StateRequest,
): Promise<StateSession<S>> {
  const { lockFor, signal, warns } = request;
  const isLocking = lockFor !== undefined && workdir.options.lock !== false;
  const lock = isLocking ? { operation: lockFor, signal, timeout: workdir.options.lockTimeout } : undefined;
  // A plan without the lock must write nothing, but whatever changes the state must first complete it.
  const recovers = request.recovers ?? (isLocking || (lockFor !== undefined && lockFor !== "plan"));
  const places = store.journalPath || store === workdir.options.state ? undefined : remoteJournalPlaces(workdir, store);
  if (Object.is(format, ROOT_MODULE_FORMAT)) refuseEncryptionForTerraform(op, workdir);
  const writerVersion = dialectOf(op, workdir).version;
  const codec = await stateCodec(op, workdir, request.rootFiles);
  const session = op.take(
    await StateSession.openAs(format, store, lock, { ...places, recovers, warns, codec, writerVersion }),
  );
  op.atEnd(() => session.close());
  if (lockFor && session.file) checkStateFitsDialect(op, workdir, session.file.terraformVersion);
  if (places && session.file) op.report(strayJournalNotices(places.journalPath, session.file.lineage));
  return session;
}

export function stateIn(session: StateSession): State {
  return session.file?.state ?? new State();
}
