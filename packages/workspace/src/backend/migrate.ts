import { rmSync } from "node:fs";
import {
  type Backend,
  copyState,
  isInUse,
  keepOverwritten,
  type Route,
  routesBetween,
  type StateStore,
} from "@planwalk/backends/internal";
import { type Operation, outcomeOf } from "../operation.ts";
import { openStore, selectedWorkspace } from "../state/open.ts";
import { selectionFileOf } from "../workdir/selection.ts";
import type { Workdir } from "../workdir/workdir.ts";

/** A state that a change of backend would copy. */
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

/** Opens and locks the states that a change of backend must copy, once that is approved. */
export async function migrate(op: Operation, workdir: Workdir, move: Move, options: MigrationOptions): Promise<void> {
  const look = (store: StateStore) => openStore(op, workdir, store, {});
  const routes = op.take(await routesBetween({ ...move, selected: selectedWorkspace(op, workdir) }, look));
  if (await isApproved(op, routes, options)) {
    // An operation for each, so that its locks are free again before the next.
    for (const route of routes) op.take(await outcomeOf((own) => copy(own, route)));
  }
  if (move.to.hasOneWorkspace) rmSync(selectionFileOf(workdir), { force: true });

  async function copy(own: Operation, { source, target, overwrites }: Route): Promise<void> {
    const request = { lockFor: "migration", signal: options.signal };
    const original = await openStore(own, workdir, source, request);
    const destination = await openStore(own, workdir, target, request);
    if (!original.file || (isInUse(destination) && !overwrites))
      own.fail("The state changed meanwhile", `${source.name} was not copied to ${target.name}. Run init again.`);
    if (overwrites) own.report([keepOverwritten(destination, workdir.dataDir)]);
    own.check(await copyState(original, destination));
    if (!move.emptiesSource) return;
    await original.empty();
    own.report(await original.settle(() => true));
  }
}

async function isApproved(
  op: Operation,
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
  return op.fail("The state must be copied", detail);
}
