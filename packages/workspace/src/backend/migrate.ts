import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  type Backend,
  DEFAULT_WORKSPACE,
  isWorkspaceName,
  type StateSession,
  type StateStore,
  writeFileAtomically,
} from "@planwalk/backends";
import { warning } from "@planwalk/diagnostics";
import { sameState } from "@planwalk/states";
import { type Operation, outcomeOf } from "../operation.ts";
import { openStore, selectedWorkspace, selectionFileOf } from "../state/open.ts";
import type { Workdir } from "../workdir/workdir.ts";

export interface StateCopy {
  readonly from: string;
  readonly to: string;
  /** Whether another state is there already. */
  readonly overwrites: boolean;
}

export interface MigrationOptions {
  /** Asked once, if there are states to copy. "skip" changes the backend without them. Without an answer, `init` fails. */
  readonly approveCopies?: (copies: readonly StateCopy[]) => Answer | Promise<Answer>;
  readonly signal?: AbortSignal;
}

type Answer = "copy" | "skip" | undefined;

interface Move {
  readonly from: Backend;
  readonly to: Backend;
  /** For the state of a folder that had no backend, which would otherwise lie there and go stale. */
  readonly emptiesSource: boolean;
}

interface Route {
  readonly source: StateStore;
  readonly target: StateStore;
  readonly overwrites: boolean;
}

/** Copies the state of every workspace, or of the selected one to a backend that has no others. */
export async function migrate(
  operation: Operation,
  workdir: Workdir,
  move: Move,
  options: MigrationOptions,
): Promise<void> {
  const { from, to } = move;
  const selected = selectedWorkspace(operation, workdir);
  const look = (store: StateStore) => openStore(operation, workdir, store, {});
  const targetOf = (name: string) => to.store(to.hasOneWorkspace ? DEFAULT_WORKSPACE : name);
  // Even with nothing to copy, a backend that does not answer must not be recorded.
  await look(targetOf(selected));

  const routes: Route[] = [];
  for (const name of (await from.workspaces()).filter(isWorkspaceName)) {
    const [source, target] = [from.store(name), targetOf(name)];
    const original = await look(source);
    if (!holdsSomething(original)) continue;
    if (to.hasOneWorkspace && name !== selected) {
      const detail = `The new backend has no named workspaces, so the state of "${name}" stays in ${source.name}.`;
      operation.report([warning("A workspace was left behind", detail)]);
      continue;
    }
    const existing = await look(target);
    // This also finds a change of settings that leads to the same place, which could not be locked twice.
    if (isUpToDate(existing, original)) existing.inherit(original.unsettled);
    else routes.push({ source, target, overwrites: holdsSomething(existing) });
  }

  if (await isApproved(operation, routes, options)) {
    // An operation for each, so that its locks are free again before the next.
    for (const route of routes)
      operation.take(await outcomeOf((operation) => copy(operation, workdir, route, move, options.signal)));
  }
  if (to.hasOneWorkspace) rmSync(selectionFileOf(workdir), { force: true });
}

async function isApproved(
  operation: Operation,
  routes: readonly Route[],
  { approveCopies }: MigrationOptions,
): Promise<boolean> {
  if (routes.length === 0) return false;
  const copies = routes.map(({ source, target, overwrites }) => ({
    from: source.name ?? "",
    to: target.name ?? "",
    overwrites,
  }));
  const answer = await approveCopies?.(copies);
  if (answer) return answer === "copy";
  const detail = `The new backend lacks the state in ${copies.map(({ from }) => from).join(", ")}. Nothing was changed. Run init where it can ask, or with -force-copy.`;
  return operation.fail("The state must be copied", detail);
}

async function copy(
  operation: Operation,
  workdir: Workdir,
  { source, target, overwrites }: Route,
  { emptiesSource }: Move,
  signal: AbortSignal | undefined,
): Promise<void> {
  const request = { lockFor: "migration", signal };
  const original = await openStore(operation, workdir, source, request);
  const { file } = original;
  const destination = await openStore(operation, workdir, target, request);
  if (!file || (holdsSomething(destination) && !overwrites)) {
    operation.fail("The state changed meanwhile", `${source.name} was not copied to ${target.name}. Run init again.`);
  }
  if (overwrites) keepOverwritten(operation, workdir, destination);
  // The serial of a place never falls, so that a plan made from what was there is stale.
  const serial = Math.max(file.serial, (destination.file?.serial ?? -1) + 1);
  operation.check(await destination.replace({ ...file, serial }));
  destination.inherit(original.unsettled);
  if (!emptiesSource) return;
  await original.empty();
  operation.report(await original.settle(() => true));
}

function keepOverwritten(operation: Operation, workdir: Workdir, { name, longText = "" }: StateSession): void {
  const path = join(workdir.dataDir, `overwritten-${globalThis.crypto.randomUUID().slice(0, 8)}.tfstate`);
  mkdirSync(workdir.dataDir, { recursive: true });
  writeFileAtomically(path, longText);
  operation.report([warning("A state was overwritten", `What ${name} held before is kept in ${path}.`)]);
}

function holdsSomething({ file, unsettled }: StateSession): boolean {
  return file !== undefined && (!file.state.isEmpty || unsettled.length > 0);
}

function isUpToDate({ file: copy }: StateSession, { file: original }: StateSession): boolean {
  return !!copy && copy.lineage === original?.lineage && sameState(copy.state, original.state);
}
