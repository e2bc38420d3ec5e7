import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Diagnostic, error, failed, hasErrors, type Outcome, ok, warning } from "@planwalk/diagnostics/internal";
import { sameState } from "@planwalk/states";
import { writeFileAtomically } from "./local/atomic-file.ts";
import type { StateSession } from "./session.ts";
import { type Backend, DEFAULT_WORKSPACE, isWorkspaceName, type StateStore } from "./store.ts";

/** The way of one state from the old backend to the new. */
export interface Route {
  readonly source: StateStore;
  readonly target: StateStore;
  /** Whether another state is there already. */
  readonly overwrites: boolean;
}

/**
 * What a change of backend must copy: the state of every named workspace, or of the selected one if `to` has no others.
 * `look` opens a store without its lock.
 */
export async function routesBetween(
  { from, to, selected }: { readonly from: Backend; readonly to: Backend; readonly selected: string },
  look: (store: StateStore) => Promise<StateSession>,
): Promise<Outcome<readonly Route[]>> {
  const targetOf = (name: string) => to.store(to.hasOneWorkspace ? DEFAULT_WORKSPACE : name);
  // Even with nothing to copy, a backend that does not answer must not be recorded.
  const hasNoPlace = (name: string) => name === DEFAULT_WORKSPACE && to.lacksDefault && !to.hasOneWorkspace;
  await (hasNoPlace(selected) ? to.workspaces() : look(targetOf(selected)));
  const routes: Route[] = [];
  const notices: Diagnostic[] = [];
  for (const name of (await from.workspaces()).filter(isWorkspaceName)) {
    const [source, target] = [from.store(name), targetOf(name)];
    const original = await look(source);
    if (!isInUse(original)) continue;
    if (to.hasOneWorkspace && name !== selected) {
      const detail = `The new backend has no named workspaces, so the state of "${name}" stays in ${source.name}.`;
      notices.push(warning("A workspace was left behind", detail));
      continue;
    }
    if (hasNoPlace(name)) {
      const detail = `With "prefix" or "tags" there is no default workspace to take ${source.name}. Move it first with a "name" in their place, then change the block and run init with -reconfigure.`;
      return failed([error("The state needs a workspace's name", detail)]);
    }
    const existing = await look(target);
    // This also finds a change of settings that leads to the same place, which could not be locked twice.
    if (isUpToDate(existing, original)) existing.inherit(original.unsettled);
    else routes.push({ source, target, overwrites: isInUse(existing) });
  }
  return ok(routes, notices);
}

/** Copies a state of any kind, with its warnings. Both sessions are locked. */
export async function copyState<S>(original: StateSession<S>, target: StateSession<S>): Promise<readonly Diagnostic[]> {
  const { file } = original;
  // The serial of a place never falls, so that a plan made from what was there is stale.
  const leastSerial = (target.file?.serial ?? -1) + 1;
  const problems = file ? await target.replace({ ...file, serial: Math.max(file.serial, leastSerial) }) : [];
  if (!hasErrors(problems)) target.inherit(original.unsettled);
  return problems;
}

/** Keeps a copy in `folder` of a state that is about to be overwritten, and says where. */
export function keepOverwritten(session: StateSession, folder: string): Diagnostic {
  const path = join(folder, `overwritten-${globalThis.crypto.randomUUID().slice(0, 8)}.tfstate`);
  mkdirSync(folder, { recursive: true });
  writeFileAtomically(path, session.copyOf());
  return warning("A state was overwritten", `What ${session.name} held before is kept in ${path}.`);
}

export function isInUse({ file, unsettled }: StateSession): boolean {
  return file !== undefined && (!file.state.isEmpty || unsettled.length > 0);
}

function isUpToDate({ file: copy }: StateSession, { file: original }: StateSession): boolean {
  return !!copy && copy.lineage === original?.lineage && sameState(copy.state, original.state);
}
