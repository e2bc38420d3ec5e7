import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseProviderSource, parseTarget, providerAddress } from "@planwalk/addrs";
import { fileState, type StateSession } from "@planwalk/backends";
import { type Outcome, warning } from "@planwalk/diagnostics";
import {
  parseStateFile,
  type SchemaLookup,
  type State,
  type StateFile,
  type StoredInstance,
  type StoredText,
} from "@planwalk/states";
import { forceUnlock } from "../backend/force-unlock.ts";
import type { Operation } from "../operation.ts";
import { schemaLookup } from "../reports/schemas.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { moveInstances } from "./move.ts";
import { openState, openStore, selectedStore, stateIn } from "./open.ts";
import { asBytes, withText } from "./pull.ts";
import { pushState } from "./push.ts";
import { failForNothingAt, inAddressOrder, instancesAt, parseOneInstance } from "./select.ts";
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
  /** `into` is another local state file to move to. */
  move(from: string, to: string, options?: { dryRun?: boolean; into?: string }): Promise<Outcome<readonly Renaming[]>>;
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

export type Perform = <T>(
  work: (operation: Operation, signal: AbortSignal | undefined) => Promise<T>,
) => Promise<Outcome<T>>;

export function stateOperations(workdir: Workdir, perform: Perform): StateOperations {
  /** An edit by hand keeps a dated backup, so that a series of them can be undone. */
  const paths = { datesBackups: true };
  const edit = <T>(lockFor: string, work: (operation: Operation, session: StateSession, state: State) => Promise<T>) =>
    perform(async (operation, signal) => {
      const session = await openState(operation, workdir, { lockFor, signal, paths });
      return work(operation, session, existingState(operation, session).clone());
    });
  const setStatus = (status: "ready" | "tainted", address: string, allowMissing = false) =>
    perform(async (operation, signal) => {
      const session = await openState(operation, workdir, {
        lockFor: status === "ready" ? "untaint" : "taint",
        signal,
      });
      return changeStatus(operation, session, { address, status, allowMissing });
    });

  return {
    read: () =>
      perform(async (operation) => {
        const { file, longText = "" } = await openState(operation, workdir);
        return file && withText(file, longText);
      }),
    pullBytes: () => perform(async (operation) => asBytes((await openState(operation, workdir)).longText ?? "")),
    describe: () =>
      perform(async (operation) => {
        const session = await openState(operation, workdir);
        const state = stateIn(session);
        return {
          state,
          schemas: await schemaLookup(operation, workdir, { state }),
          terraformVersion: session.file?.terraformVersion,
        };
      }),
    list: (addresses = []) =>
      perform(async (operation) => {
        const state = existingState(operation, await openState(operation, workdir));
        if (addresses.length === 0) return inAddressOrder(state.instances());
        return addresses.flatMap((address) => {
          const instances = instancesAt(operation, state, address);
          return instances.length > 0 ? instances : failForNothingAt(operation, address);
        });
      }),
    move: (from, to, { dryRun, into } = {}) =>
      edit("state mv", async (operation, session, state) => {
        const store =
          into && !isSameFile(workdir, into, session.name) && fileState(into, { ...paths, dir: workdir.dir });
        const other = store ? await openStore(operation, workdir, store, { lockFor: "state mv" }) : undefined;
        const destination = other ? stateIn(other).clone() : state;
        const moves = operation.take(
          moveInstances(state, destination, operation.take(parseTarget(from)), operation.take(parseTarget(to))),
        );
        // The destination comes first: if the second write fails, an object is in both states rather than in neither.
        if (!dryRun && other) operation.check(await other.save(destination));
        if (!dryRun) operation.check(await session.save(state));
        return moves.map(({ instance, to }) => ({ from: instance.address.text, to: to.text }));
      }),
    remove: (addresses, { dryRun } = {}) =>
      edit("state rm", async (operation, session, state) => {
        const instances = new Set(addresses.flatMap((address) => instancesAt(operation, state, address)));
        if (instances.size === 0 && !dryRun) failForNothingAt(operation, addresses.join(" or "));
        for (const { address } of instances) state.removeInstance(address);
        if (!dryRun) operation.check(await session.save(state));
        return [...instances].map(({ address }) => address.text);
      }),
    taint: (address, options) => setStatus("tainted", address, options?.allowMissing),
    untaint: (address, options) => setStatus("ready", address, options?.allowMissing),
    replaceProvider: (from, to, { approve } = {}) =>
      edit("state replace-provider", async (operation, session, state) => {
        const resources = replaceProvider(operation, state, from, to);
        if (resources.length === 0) return resources;
        if (approve && !(await approve(resources))) operation.fail("Not approved", "The state was not changed.");
        operation.check(await session.save(state));
        return resources;
      }),
    settle: (addresses) =>
      perform(async (operation, signal) =>
        settleWarnings(
          operation,
          await openState(operation, workdir, { lockFor: "state settle", signal, warns: false }),
          addresses,
        ),
      ),
    forceUnlock: (id) => perform((operation) => forceUnlock(operation, selectedStore(operation, workdir), id)),
    push: (file, { force = false } = {}) =>
      perform(async (operation, signal) => {
        const incoming = operation.take(parseStateFile(file));
        // Recovering first would use up the serial of the copy that the same failed apply left to be pushed.
        const session = await openState(operation, workdir, { lockFor: "state push", signal, recovers: false });
        await pushState(operation, session, incoming, force);
        operation.check(await session.recover());
      }),
  };
}

function isSameFile({ dir }: Workdir, ...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(resolve(dir, path), { throwIfNoEntry: false, bigint: true }));
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

function existingState(operation: Operation, session: StateSession): State {
  return (
    session.file?.state ??
    operation.fail("No state", "Nothing has been applied here yet, or the state is somewhere else.")
  );
}

async function changeStatus(
  operation: Operation,
  session: StateSession,
  request: { address: string; status: "ready" | "tainted"; allowMissing: boolean },
): Promise<boolean> {
  const address = operation.take(parseOneInstance(request.address));
  if (address.resource.mode !== "managed")
    operation.fail("Not a managed resource", `${address.text} cannot be tainted.`);
  const state = stateIn(session).clone();
  const instance = state.instance(address);
  if (!instance?.current) {
    if (!request.allowMissing) failForNothingAt(operation, address.text);
    operation.report([
      warning("Not in the state", `The state has no object at ${address.text}, so nothing was changed.`),
    ]);
    return false;
  }
  if (request.status === "ready" && instance.current.status === "ready") {
    operation.fail("Not tainted", `${address.text} is not tainted, so there is nothing to undo.`);
  }
  state.setInstance({ ...instance, current: { ...instance.current, status: request.status } });
  operation.check(await session.save(state));
  return true;
}

function replaceProvider(operation: Operation, state: State, fromText: string, toText: string): readonly string[] {
  const from = operation.take(parseProviderSource(fromText));
  const to = operation.take(parseProviderSource(toText));
  const instances = inAddressOrder(state.instances()).filter(({ provider }) => provider.source.text === from.text);
  for (const instance of instances) {
    state.setInstance({
      ...instance,
      provider: providerAddress(instance.provider.module, to, instance.provider.alias),
    });
  }
  return [...new Set(instances.map(({ address }) => address.resourceText))];
}
