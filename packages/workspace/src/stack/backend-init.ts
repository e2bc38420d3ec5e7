import { type BackendChoice, copyState, DEFAULT_WORKSPACE } from "@planwalk/backends/internal";
import { type StackConfig, sameStackState } from "@planwalk/stack-runtime/internal";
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
  op: Operation,
  workdir: Workdir,
  config: StackConfig,
  options: StackBackendOptions,
): Promise<void> {
  const { backendConfig = [], onBackendChange } = options;
  const path = stackRecordPathOf(workdir.dataDir);
  const note = workdir.options.files || workdir.options.state ? undefined : readNote(op, workdir.dir);
  const type = options.backend ?? note?.type;
  if (onBackendChange ? options.backend === undefined : type === undefined && backendConfig.length > 0)
    op.fail("No backend named", "-backend-config, -migrate-state and -reconfigure go with -backend=TYPE.");
  if (type === undefined) return;

  const given = { type, settings: settingsFromArguments(op, workdir.dir, type, backendConfig) };
  const record = onBackendChange === "reconfigure" ? undefined : readRecord(op, path);
  const isRecordCurrent = record && (!note || agreesWithNote(op, record, note));
  const inUse = isRecordCurrent ? record : note?.settings && overlaid(record, choiceInNote(note));
  const joins = note !== undefined && !onBackendChange;
  const choice = joins ? overlaid(inUse, given) : given;

  if (joins && !agreesWithNote(op, choice, note)) refuseChange(op, `${NOTE_FILE} names another place for the states.`);
  if (!inUse && options.backend === undefined && backendConfig.length === 0) return;
  if (joins && !inUse) await requireSomeState(op, workdir, choice);
  const isSamePlace =
    (joins && !isRecordCurrent) ||
    (inUse && hasSameSettings(op, inUse, choice)) ||
    (joins && note.address !== undefined && note.address === noteOf(op, workdir, choice).address);
  if (!isSamePlace) await changeBackend(op, workdir, config, { from: inUse, to: choice, note }, options);

  const place = joins && note.settings ? note : noteOf(op, workdir, choice);
  const declared = place.address ? op.take(loadDeploymentsAt(op, workdir)).map(({ name }) => name) : [];
  writeNote(workdir.dir, { ...place, deployments: [...new Set([...(place.deployments ?? []), ...declared])].sort() });
  writeRecord(op, path, choice);
}

function noteOf(op: Operation, workdir: Workdir, choice: BackendChoice): BackendNote {
  const { type } = choice;
  const address = type === "local" ? undefined : stackBackend(op, workdir, choice).store(DEFAULT_WORKSPACE).address;
  return { type, settings: sharedSettings(op, choice), address };
}

/** The settings of `over`, and those of `under` that it lacks if the two are of one type. */
export function overlaid(under: BackendChoice | undefined, over: BackendRecord): BackendRecord {
  const kept = under?.type === over.type ? (under.settings ?? []) : [];
  return { type: over.type, settings: new Map([...kept, ...over.settings]) };
}

/** A note of version 1 has no settings, so only a state that is found shows that the given ones are right. */
async function requireSomeState(op: Operation, workdir: Workdir, choice: BackendChoice): Promise<void> {
  const backend = stackBackend(op, workdir, choice);
  for (const { name } of op.take(loadDeploymentsAt(op, workdir)))
    if ((await openStackStore(op, workdir, backend.store(name))).file) return;
  op.fail(
    "The backend holds no state",
    `${NOTE_FILE} names the ${choice.type} backend, but these settings lead to no state of this stack. Give all of its settings with -backend-config. If it has no state yet, add -backend=${choice.type} -reconfigure.`,
  );
}

interface BackendChange {
  readonly from: BackendChoice | undefined;
  readonly to: BackendChoice;
  readonly note: BackendNote | undefined;
}

async function changeBackend(
  op: Operation,
  workdir: Workdir,
  config: StackConfig,
  { from, to, note }: BackendChange,
  { onBackendChange, signal }: StackBackendOptions,
): Promise<void> {
  const pending: string[] = [];
  const source = onBackendChange === "reconfigure" ? undefined : stackBackend(op, workdir, from);
  if (source && onBackendChange) await refuseUndeclaredDeployments(op, workdir, source, note, config);
  for (const { name } of op.take(loadDeploymentsAt(op, workdir))) {
    // Reading finds a backend that does not answer, and a root module's state under the key.
    const target = await openStackStore(op, workdir, stackBackend(op, workdir, to).store(name));
    const original = source && (await openStackStore(op, workdir, source.store(name)));
    if (!original || !holdsSomething(original) || sameStackState(stackStateIn(original), stackStateIn(target)))
      continue;
    if (holdsSomething(target)) refuseOverwrite(op, original.name, target.name);
    pending.push(name);
  }
  if (pending.length > 0 && onBackendChange !== "migrate")
    refuseChange(op, `The one in use holds the state of ${pending.join(", ")}.`);
  // An operation for each, so that its locks are free again before the next.
  for (const name of pending) op.take(await outcomeOf((own) => copy(own, name)));

  async function copy(own: Operation, name: string): Promise<void> {
    const open = (choice?: BackendChoice) =>
      openStackStore(own, workdir, stackBackend(own, workdir, choice).store(name), { lockFor: "migration", signal });
    const [original, target] = [await open(from), await open(to)];
    if (holdsSomething(target)) refuseOverwrite(own, original.name, target.name);
    own.check(await copyState(original, target));
  }
}

function refuseChange(op: Operation, fact: string): never {
  const remedy = "Copy the states with -migrate-state, or leave them behind with -reconfigure.";
  return op.fail("The backend has changed", `${fact} ${remedy}`);
}

function refuseOverwrite(op: Operation, source: string, target: string): never {
  const detail = `${source} and ${target} hold different states. With -reconfigure the second is used as it is.`;
  return op.fail("The new backend has a state already", detail);
}
