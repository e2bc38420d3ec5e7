import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseProviderSource, parseTarget } from "@planwalk/addrs/internal";
import { fileState, type StateSession } from "@planwalk/backends";
import type { Outcome } from "@planwalk/diagnostics";
import {
  checkPush,
  inAddressOrder,
  instancesAt,
  moveInstances,
  nothingAt,
  parseOneInstance,
  parseStateFile,
  removeInstances,
  replaceProvider,
  type SchemaLookup,
  type State,
  type StateFile,
  type StoredInstance,
  type StoredText,
  sameState,
  setStatus,
} from "@planwalk/states/internal";
import { forceUnlock } from "../backend/force-unlock.ts";
import type { Operation } from "../operation.ts";
import { schemaLookup } from "../reports/schemas.ts";
import { dialectOf } from "../workdir/dialect.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { inTheClear } from "./encryption.ts";
import { openState, openStore, selectedStore, stateIn } from "./open.ts";
import { asBytes, withText } from "./pull.ts";
import { settleWarnings } from "./settle.ts";

export interface StateOperations {
  /** Nothing if no state has been stored. */
  read(): Promise<Outcome<(StateFile & { readonly text: string }) | undefined>>;
  /** The same text in UTF-8, also past the 512 MB that a string can hold. Empty if no state has been stored. */
  pullBytes(): Promise<Outcome<Uint8Array>>;
  /** The state with the schemas that are needed to read its objects. This starts providers. */
  describe(): Promise<
    Outcome<{ readonly state: State; readonly schemas: SchemaLookup; readonly terraformVersion?: string }>
  >;
  /** All instances in order, or those at the given addresses. */
  list(addresses?: readonly string[]): Promise<Outcome<readonly StoredInstance[]>>;
  /** `into` is another local state file to move to, and `intoBackup` keeps what that held. */
  move(
    from: string,
    to: string,
    options?: { dryRun?: boolean; into?: string; intoBackup?: string | false },
  ): Promise<Outcome<readonly Renaming[]>>;
  /** Forgets objects without destroying them, and gives their addresses. */
  remove(addresses: readonly string[], options?: { dryRun?: boolean }): Promise<Outcome<readonly string[]>>;
  /** False if the instance is missing and that is allowed. */
  taint(address: string, options?: { allowMissing?: boolean }): Promise<Outcome<boolean>>;
  untaint(address: string, options?: { allowMissing?: boolean }): Promise<Outcome<boolean>>;
  /** Gives the resources that changed. */
  replaceProvider(from: string, to: string, options?: { approve?: Approval }): Promise<Outcome<readonly string[]>>;
  /** Refuses a state of another lineage, or an older one, unless forced. */
  push(file: StoredText, options?: { force?: boolean }): Promise<Outcome<void>>;
  /** Ends the warnings about objects that may exist outside the state: all, or those at the addresses. Gives their lines. */
  settle(addresses?: readonly string[]): Promise<Outcome<readonly string[]>>;
  /** Frees the lock that a dead run left, given the ID that a refusal shows. */
  forceUnlock(id: string): Promise<Outcome<void>>;
}

type Renaming = { readonly from: string; readonly to: string };
type Approval = (resources: readonly string[]) => boolean | Promise<boolean>;

export type Perform = <T>(work: (op: Operation, signal: AbortSignal | undefined) => Promise<T>) => Promise<Outcome<T>>;

export function stateOperations(workdir: Workdir, perform: Perform): StateOperations {
  /** An edit by hand keeps a dated backup, so that a series of them can be undone. */
  const paths = { datesBackups: true };
  const edit = <T>(lockFor: string, work: (op: Operation, session: StateSession, state: State) => Promise<T>) =>
    perform(async (op, signal) => {
      const session = await openState(op, workdir, { lockFor, signal, paths });
      return work(op, session, existingState(op, session).clone());
    });
  const changeStatus = (status: "ready" | "tainted", address: string, allowMissing = false) =>
    perform(async (op, signal) => {
      const session = await openState(op, workdir, {
        lockFor: status === "ready" ? "untaint" : "taint",
        signal,
      });
      const state = stateIn(session).clone();
      const isChanged = op.take(setStatus(state, op.take(parseOneInstance(address)), { status, allowMissing }));
      if (isChanged) op.check(await session.save(state));
      return isChanged;
    });

  return {
    read: () =>
      perform(async (op) => {
        const { file, longText = "" } = await openState(op, workdir);
        return file && withText(file, longText);
      }),
    pullBytes: () => perform(async (op) => asBytes((await openState(op, workdir)).longText ?? "")),
    describe: () =>
      perform(async (op) => {
        const session = await openState(op, workdir);
        const state = stateIn(session);
        return {
          state,
          schemas: await schemaLookup(op, workdir, { state }),
          terraformVersion: session.file?.terraformVersion,
        };
      }),
    list: (addresses = []) =>
      perform(async (op) => {
        const state = existingState(op, await openState(op, workdir));
        if (addresses.length === 0) return inAddressOrder(state.instances());
        return addresses.flatMap((address) => {
          const instances = instancesAt(state, op.take(parseTarget(address)));
          if (instances.length === 0) op.check([nothingAt(address)]);
          return instances;
        });
      }),
    move: (from, to, { dryRun, into, intoBackup } = {}) =>
      edit("state mv", async (op, session, state) => {
        const store =
          into &&
          !isSameFile(workdir.dir, into, session.name) &&
          fileState(into, { ...paths, backup: intoBackup, dir: workdir.dir });
        const other = store ? await openStore(op, workdir, store, { lockFor: "state mv" }) : undefined;
        const destination = other ? stateIn(other).clone() : state;
        const moves = op.take(moveInstances(state, destination, op.take(parseTarget(from)), op.take(parseTarget(to))));
        // The destination comes first: if the second write fails, an object is in both states rather than in neither.
        if (!dryRun && other) op.check(await other.save(destination));
        if (!dryRun) op.check(await session.save(state));
        return moves.map(({ instance, to }) => ({ from: instance.address.text, to: to.text }));
      }),
    remove: (addresses, { dryRun } = {}) =>
      edit("state rm", async (op, session, state) => {
        const targets = addresses.map((address) => op.take(parseTarget(address)));
        const removed = removeInstances(state, targets);
        if (!dryRun) op.check(removed.length > 0 ? await session.save(state) : [nothingAt(addresses.join(" or "))]);
        return removed;
      }),
    taint: (address, options) => changeStatus("tainted", address, options?.allowMissing),
    untaint: (address, options) => changeStatus("ready", address, options?.allowMissing),
    replaceProvider: (from, to, { approve } = {}) =>
      edit("state replace-provider", async (op, session, state) => {
        const sourceOf = (text: string) => op.take(parseProviderSource(text, dialectOf(op, workdir).registry));
        const resources = replaceProvider(state, sourceOf(from), sourceOf(to));
        if (resources.length === 0) return resources;
        if (approve && !(await approve(resources))) op.fail("Not approved", "The state was not changed.");
        op.check(await session.save(state));
        return resources;
      }),
    settle: (addresses) =>
      perform(async (op, signal) =>
        settleWarnings(op, await openState(op, workdir, { lockFor: "state settle", signal, warns: false }), addresses),
      ),
    forceUnlock: (id) => perform((op) => forceUnlock(op, selectedStore(op, workdir), id)),
    push: (file, { force = false } = {}) =>
      perform(async (op, signal) => {
        const incoming = op.take(parseStateFile(await inTheClear(op, workdir, file)));
        // Recovering first would use up the serial of the copy that the same failed apply left to be pushed.
        const session = await openState(op, workdir, { lockFor: "state push", signal, recovers: false });
        await pushState(op, session, incoming, force);
        op.check(await session.recover());
      }),
  };
}

function isSameFile(dir: string, ...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(resolve(dir, path), { throwIfNoEntry: false, bigint: true }));
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

function existingState(op: Operation, session: StateSession): State {
  return (
    session.file?.state ?? op.fail("No state", "Nothing has been applied here yet, or the state is somewhere else.")
  );
}

async function pushState(op: Operation, session: StateSession, incoming: StateFile, force: boolean): Promise<void> {
  const stored = session.file;
  if (!stored) return op.check(await session.replace(incoming));
  if (!force) op.check(checkPush(stored, incoming));
  const isKnown = session.isStored && stored.lineage === incoming.lineage && stored.serial >= incoming.serial;
  if (isKnown && sameState(stored.state, incoming.state)) return;
  // The serial always rises, so that every plan made before the push is stale.
  op.check(await session.replace({ ...incoming, serial: Math.max(incoming.serial, stored.serial) + 1 }));
}
