import { type BackendChoice, DEFAULT_WORKSPACE } from "@planwalk/backends";
import { type StackConfig, sameStackState } from "@planwalk/stack-runtime";
import { settingsFromArguments } from "../backend/arguments.ts";
import { type BackendRecord, hasSameSettings, readRecord, writeRecord } from "../backend/record.ts";
import type { BackendInitOptions } from "../backend/settle.ts";
import { type Job, outcomeOf } from "../job.ts";
import type { Site } from "../site/site.ts";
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
export async function settleStackBackend(
  job: Job,
  site: Site,
  config: StackConfig,
  options: StackBackendOptions,
): Promise<void> {
  const { backendConfig = [], onBackendChange } = options;
  const path = stackRecordPathOf(site);
  const note = site.options.files || site.options.state ? undefined : readNote(job, site);
  const type = options.backend ?? note?.type;
  if (onBackendChange ? options.backend === undefined : type === undefined && backendConfig.length > 0)
    job.fail("No backend named", "-backend-config, -migrate-state and -reconfigure go with -backend=TYPE.");
  if (type === undefined) return;

  const given = { type, settings: settingsFromArguments(job, site, type, backendConfig) };
  const record = onBackendChange === "reconfigure" ? undefined : readRecord(job, path);
  const isRecordCurrent = record && (!note || agreesWithNote(job, record, note));
  const inUse = isRecordCurrent ? record : note?.settings && overlaid(record, choiceInNote(note));
  const joins = note !== undefined && !onBackendChange;
  const choice = joins ? overlaid(inUse, given) : given;

  if (joins && !agreesWithNote(job, choice, note))
    refuseChange(job, `${NOTE_FILE} names another place for the states.`);
  if (!inUse && options.backend === undefined && backendConfig.length === 0) return;
  if (joins && !inUse) await requireSomeState(job, site, choice);
  const isSamePlace =
    (joins && !isRecordCurrent) ||
    (inUse && hasSameSettings(job, inUse, choice)) ||
    (joins && note.address !== undefined && note.address === noteOf(job, site, choice).address);
  if (!isSamePlace) await changeBackend(job, site, config, { from: inUse, to: choice, note }, options);

  const place = joins && note.settings ? note : noteOf(job, site, choice);
  const declared = place.address ? job.take(loadDeploymentsAt(job, site)).map(({ name }) => name) : [];
  writeNote(site, { ...place, deployments: [...new Set([...(place.deployments ?? []), ...declared])].sort() });
  writeRecord(job, path, choice);
}

function noteOf(job: Job, site: Site, choice: BackendChoice): BackendNote {
  const { type } = choice;
  const address = type === "local" ? undefined : stackBackend(job, site, choice).store(DEFAULT_WORKSPACE).address;
  return { type, settings: sharedSettings(job, choice), address };
}

/** The settings of `over`, and those of `under` that it lacks if the two are of one type. */
function overlaid(under: BackendChoice | undefined, over: BackendRecord): BackendRecord {
  const kept = under?.type === over.type ? (under.settings ?? []) : [];
  return { type: over.type, settings: new Map([...kept, ...over.settings]) };
}

/** A note of version 1 has no settings, so only a state that is found shows that the given ones are right. */
async function requireSomeState(job: Job, site: Site, choice: BackendChoice): Promise<void> {
  const backend = stackBackend(job, site, choice);
  for (const { name } of job.take(loadDeploymentsAt(job, site)))
    if ((await openStackStore(job, site, backend.store(name))).file) return;
  job.fail(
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
  job: Job,
  site: Site,
  config: StackConfig,
  { from, to, note }: Change,
  { onBackendChange, signal }: StackBackendOptions,
): Promise<void> {
  const pending: string[] = [];
  const source = onBackendChange === "reconfigure" ? undefined : stackBackend(job, site, from);
  if (source && onBackendChange) await refuseUndeclaredDeployments(job, site, source, note, config);
  for (const { name } of job.take(loadDeploymentsAt(job, site))) {
    // Reading finds a backend that does not answer, and a root module's state under the key.
    const target = await openStackStore(job, site, stackBackend(job, site, to).store(name));
    const original = source && (await openStackStore(job, site, source.store(name)));
    if (!original || !holdsSomething(original) || sameStackState(stackStateIn(original), stackStateIn(target)))
      continue;
    if (holdsSomething(target)) refuseOverwrite(job, original.name, target.name);
    pending.push(name);
  }
  if (pending.length > 0 && onBackendChange !== "migrate")
    refuseChange(job, `The one in use holds the state of ${pending.join(", ")}.`);
  // A job for each, so that its locks are free again before the next.
  for (const name of pending) job.take(await outcomeOf((own) => copy(own, site, { name, from, to, signal })));
}

function refuseChange(job: Job, fact: string): never {
  const remedy = "Copy the states with -migrate-state, or leave them behind with -reconfigure.";
  return job.fail("The backend has changed", `${fact} ${remedy}`);
}

interface Copy {
  readonly name: string;
  readonly from: BackendChoice | undefined;
  readonly to: BackendChoice;
  readonly signal: AbortSignal | undefined;
}

async function copy(job: Job, site: Site, { name, from, to, signal }: Copy): Promise<void> {
  const open = (choice?: BackendChoice) =>
    openStackStore(job, site, stackBackend(job, site, choice).store(name), { operation: "migration", signal });
  const source = await open(from);
  const target = await open(to);
  if (holdsSomething(target)) refuseOverwrite(job, source.name, target.name);
  const serial = Math.max(source.file?.serial ?? 0, (target.file?.serial ?? -1) + 1);
  if (source.file) job.check(await target.replace({ ...source.file, serial }));
  target.inherit(source.unsettled);
}

function refuseOverwrite(job: Job, source: string, target: string): never {
  const detail = `${source} and ${target} hold different states. With -reconfigure the second is used as it is.`;
  return job.fail("The new backend has a state already", detail);
}
