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
import { type Job, outcomeOf } from "../job.ts";
import type { Site } from "../site/site.ts";
import { openStore, selectedWorkspace, selectionFileOf } from "../state/open.ts";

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
export async function migrate(job: Job, site: Site, move: Move, options: MigrationOptions): Promise<void> {
  const { from, to } = move;
  const selected = selectedWorkspace(job, site);
  const look = (store: StateStore) => openStore(job, site, store, {});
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
      job.report([warning("A workspace was left behind", detail)]);
      continue;
    }
    const existing = await look(target);
    // This also finds a change of settings that leads to the same place, which could not be locked twice.
    if (isUpToDate(existing, original)) existing.inherit(original.unsettled);
    else routes.push({ source, target, overwrites: holdsSomething(existing) });
  }

  if (await isApproved(job, routes, options)) {
    // A job for each, so that its locks are free again before the next.
    for (const route of routes) job.take(await outcomeOf((job) => copy(job, site, route, move, options.signal)));
  }
  if (to.hasOneWorkspace) rmSync(selectionFileOf(site), { force: true });
}

async function isApproved(job: Job, routes: readonly Route[], { approveCopies }: MigrationOptions): Promise<boolean> {
  if (routes.length === 0) return false;
  const copies = routes.map(({ source, target, overwrites }) => ({
    from: source.name ?? "",
    to: target.name ?? "",
    overwrites,
  }));
  const answer = await approveCopies?.(copies);
  if (answer) return answer === "copy";
  const detail = `The new backend lacks the state in ${copies.map(({ from }) => from).join(", ")}. Nothing was changed. Run init where it can ask, or with -force-copy.`;
  return job.fail("The state must be copied", detail);
}

async function copy(
  job: Job,
  site: Site,
  { source, target, overwrites }: Route,
  { emptiesSource }: Move,
  signal: AbortSignal | undefined,
): Promise<void> {
  const request = { operation: "migration", signal };
  const original = await openStore(job, site, source, request);
  const { file } = original;
  const destination = await openStore(job, site, target, request);
  if (!file || (holdsSomething(destination) && !overwrites)) {
    job.fail("The state changed meanwhile", `${source.name} was not copied to ${target.name}. Run init again.`);
  }
  if (overwrites) keepOverwritten(job, site, destination);
  // The serial of a place never falls, so that a plan made from what was there is stale.
  const serial = Math.max(file.serial, (destination.file?.serial ?? -1) + 1);
  job.check(await destination.replace({ ...file, serial }));
  destination.inherit(original.unsettled);
  if (!emptiesSource) return;
  await original.empty();
  job.report(await original.settle(() => true));
}

function keepOverwritten(job: Job, site: Site, { name, longText = "" }: StateSession): void {
  const path = join(site.dataDir, `overwritten-${globalThis.crypto.randomUUID().slice(0, 8)}.tfstate`);
  mkdirSync(site.dataDir, { recursive: true });
  writeFileAtomically(path, longText);
  job.report([warning("A state was overwritten", `What ${name} held before is kept in ${path}.`)]);
}

function holdsSomething({ file, unsettled }: StateSession): boolean {
  return file !== undefined && (!file.state.isEmpty || unsettled.length > 0);
}

function isUpToDate({ file: copy }: StateSession, { file: original }: StateSession): boolean {
  return !!copy && copy.lineage === original?.lineage && sameState(copy.state, original.state);
}
