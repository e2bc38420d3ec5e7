import { type BackendChoice, copyState, DEFAULT_WORKSPACE } from "@planwalk/backends";
import { type StackConfig, sameStackState } from "@planwalk/stack-runtime";
import { settingsFromArguments } from "../backend/arguments.ts";
import type { BackendInitOptions } from "../backend/init.ts";
import { type BackendRecord, hasSameSettings, readRecord, writeRecord } from "../backend/record.ts";
import { type Operation, outcomeOf } from "../operation.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { holdsSomething, openStackStore, stackBackend, stackRecordPathOf, stackStateIn } from "./backend.ts";
import {
  agreesWithNote,
  type BackendNote,
  choiceInNote,
  NOTE_FILE,
  readNote,
  sharedSettings,
  writeNote,
} from "./backend-note.ts";
import { loadDeploymentsAt } from "./configuration.ts";
import { refuseUndeclaredDeployments } from "./stranded.ts";

export interface StackBackendOptions extends Pick<BackendInitOptions, "backendConfig" | "onBackendChange" | "signal"> {
  /** The type of backend for every deployment's state. Without it, the one that the committed note names. */
  readonly backend?: string;
}

/** The choice is recorded last, so that a failure leaves the old one in use. */
export async function initStackBackend(
  operation: Operation,
  workdir: Workdir,
  config: StackConfig,
  options: StackBackendOptions,
): Promise<void> {
  const { backendConfig = [], onBackendChange } = options;
  const path = stackRecordPathOf(workdir.dataDir);
  const note = workdir.options.files || workdir.options.state ? undefined : readNote(operation, workdir.dir);
  const type = options.backend ?? note?.type;
  if (onBackendChange ? options.backend === undefined : type === undefined && backendConfig.length > 0)
    operation.fail("No backend named", "-backend-config, -migrate-state and -reconfigure go with -backend=TYPE.");
  if (type === undefined) return;

  const given = { type, settings: settingsFromArguments(operation, workdir.dir, type, backendConfig) };
  const record = onBackendChange === "reconfigure" ? undefined : readRecord(operation, path);
  const isRecordCurrent = record && (!note || agreesWithNote(operation, record, note));
  const inUse = isRecordCurrent ? record : note?.settings && overlaid(record, choiceInNote(note));
  const joins = note !== undefined && !onBackendChange;
  const choice = joins ? overlaid(inUse, given) : given;

  if (joins && !agreesWithNote(operation, choice, note))
    refuseChange(operation, `${NOTE_FILE} names another place for the states.`);
  if (!inUse && options.backend === undefined && backendConfig.length === 0) return;
  if (joins && !inUse) await requireSomeState(operation, workdir, choice);
  const isSamePlace =
    (joins && !isRecordCurrent) ||
    (inUse && hasSameSettings(operation, inUse, choice)) ||
    (joins && note.address !== undefined && note.address === noteOf(operation, workdir, choice).address);
  if (!isSamePlace) await changeBackend(operation, workdir, config, { from: inUse, to: choice, note }, options);

  const place = joins && note.settings ? note : noteOf(operation, workdir, choice);
  const declared = place.address ? operation.take(loadDeploymentsAt(operation, workdir)).map(({ name }) => name) : [];
  writeNote(workdir.dir, { ...place, deployments: [...new Set([...(place.deployments ?? []), ...declared])].sort() });
  writeRecord(operation, path, choice);
}

function noteOf(operation: Operation, workdir: Workdir, choice: BackendChoice): BackendNote {
  const { type } = choice;
  const address =
    type === "local" ? undefined : stackBackend(operation, workdir, choice).store(DEFAULT_WORKSPACE).address;
  return { type, settings: sharedSettings(operation, choice), address };
}

/** The settings of `over`, and those of `under` that it lacks if the two are of one type. */
function overlaid(under: BackendChoice | undefined, over: BackendRecord): BackendRecord {
  const kept = under?.type === over.type ? (under.settings ?? []) : [];
  return { type: over.type, settings: new Map([...kept, ...over.settings]) };
}

/** A note of version 1 has no settings, so only a state that is found shows that the given ones are right. */
async function requireSomeState(operation: Operation, workdir: Workdir, choice: BackendChoice): Promise<void> {
  const backend = stackBackend(operation, workdir, choice);
  for (const { name } of operation.take(loadDeploymentsAt(operation, workdir)))
    if ((await openStackStore(operation, workdir, backend.store(name))).file) return;
  operation.fail(
    "The backend holds no state",
    `${NOTE_FILE} names the ${choice.type} backend, but these settings lead to no state of this stack. Give all of its settings with -backend-config. If it has no state yet, add -backend=${choice.type} -reconfigure.`,
  );
}

interface Change {
  readonly from: BackendChoice | undefined;
  readonly to: BackendChoice;
  readonly note: BackendNote | undefined;
}

async function changeBackend(
  operation: Operation,
  workdir: Workdir,
  config: StackConfig,
  { from, to, note }: Change,
  { onBackendChange, signal }: StackBackendOptions,
): Promise<void> {
  const pending: string[] = [];
  const source = onBackendChange === "reconfigure" ? undefined : stackBackend(operation, workdir, from);
  if (source && onBackendChange) await refuseUndeclaredDeployments(operation, workdir, source, note, config);
  for (const { name } of operation.take(loadDeploymentsAt(operation, workdir))) {
    // Reading finds a backend that does not answer, and a root module's state under the key.
    const target = await openStackStore(operation, workdir, stackBackend(operation, workdir, to).store(name));
    const original = source && (await openStackStore(operation, workdir, source.store(name)));
    if (!original || !holdsSomething(original) || sameStackState(stackStateIn(original), stackStateIn(target)))
      continue;
    if (holdsSomething(target)) refuseOverwrite(operation, original.name, target.name);
    pending.push(name);
  }
  if (pending.length > 0 && onBackendChange !== "migrate")
    refuseChange(operation, `The one in use holds the state of ${pending.join(", ")}.`);
  // An operation for each, so that its locks are free again before the next.
  for (const name of pending) operation.take(await outcomeOf((own) => copy(own, name)));

  async function copy(own: Operation, name: string): Promise<void> {
    const open = (choice?: BackendChoice) =>
      openStackStore(own, workdir, stackBackend(own, workdir, choice).store(name), { lockFor: "migration", signal });
    const [original, target] = [await open(from), await open(to)];
    if (holdsSomething(target)) refuseOverwrite(own, original.name, target.name);
    own.check(await copyState(original, target));
  }
}

function refuseChange(operation: Operation, fact: string): never {
  const remedy = "Copy the states with -migrate-state, or leave them behind with -reconfigure.";
  return operation.fail("The backend has changed", `${fact} ${remedy}`);
}

function refuseOverwrite(operation: Operation, source: string, target: string): never {
  const detail = `${source} and ${target} hold different states. With -reconfigure the second is used as it is.`;
  return operation.fail("The new backend has a state already", detail);
}
