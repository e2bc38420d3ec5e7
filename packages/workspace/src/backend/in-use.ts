import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  type Backend,
  type BackendChoice,
  DEFAULT_WORKSPACE,
  recordedForm,
  type StatePaths,
} from "@planwalk/backends/internal";
import type { SourceFile } from "@planwalk/diagnostics";
import type { Operation } from "../operation.ts";
import { readOwnFile } from "../workdir/folder.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { connect, IMPLICIT_BACKEND } from "./connect.ts";
import { declarationIn } from "./declaration.ts";
import { isRecordOf, readRecord, recordPathOf } from "./record.ts";

/** The backend that `init` recorded, as long as the configuration still names it. */
export function backendOf(
  op: Operation,
  workdir: Workdir,
  rootFiles: readonly SourceFile[],
  paths?: StatePaths,
): Backend {
  if (workdir.options.files) op.fail("No state store", "A workspace opened with `files` needs the option `state`.");
  const allPaths = { ...paths, ...workdir.options.statePaths };
  const choice = choiceInUse(op, workdir, declarationIn(op, workdir, rootFiles), allPaths);
  if (choice.type === "local" || isLocalFileChosen(op, workdir.dir, choice, allPaths)) {
    return connect(op, workdir, choice.type === "local" ? choice : IMPLICIT_BACKEND, { paths: allPaths });
  }
  const backend = connect(op, workdir, choice);
  if (!backend.hasOneWorkspace || backend.lacksDefault) return backend;
  const refuse = (name: string) =>
    op.fail("No named workspaces", `"${name}" is selected, but the ${choice.type} backend has only "default".`);
  return { ...backend, store: (name) => (name === DEFAULT_WORKSPACE ? backend.store(name) : refuse(name)) };
}

function choiceInUse(
  op: Operation,
  workdir: Workdir,
  block: BackendChoice | undefined,
  paths: StatePaths,
): BackendChoice {
  if (block) op.take(recordedForm(block));
  const record = readRecord(op, recordPathOf(workdir.dataDir));
  if (record && !isRecordOf(op, record, block)) failForChange(op, record, block);
  if (record) return { ...record, range: block?.range };
  if (block?.type === "local" && !paths.state) refuseStrandedState(op, workdir.dir, block);
  if (block && block.type !== "local") {
    const detail = `Run "planwalk init" to connect this folder to the ${block.type} backend.`;
    op.fail("The backend is not initialised", detail, block.range);
  }
  return block ?? IMPLICIT_BACKEND;
}

export function failForChange(op: Operation, before: BackendChoice, now: BackendChoice | undefined): never {
  const difference =
    before.type === now?.type
      ? `other settings for the ${before.type} backend`
      : `the "${before.type}" backend, which the configuration no longer names`;
  return op.fail(
    "The backend has changed",
    `This folder was initialised with ${difference}. Run "planwalk init -migrate-state" to copy the state over, or "planwalk init -reconfigure" if it needs no copying.`,
  );
}

/** A file that `-state` names beside a remote backend is a copy or a leftover, and real objects must not follow it. */
export function refuseStandIn(op: Operation, workdir: Workdir, rootFiles: readonly SourceFile[]): void {
  const { state, statePaths } = workdir.options;
  const type = !state && statePaths?.state ? declarationIn(op, workdir, rootFiles)?.type : undefined;
  if (type === undefined || type === "local") return;
  op.fail("Not a local state", `The state is in the ${type} backend, so this command takes no -state. Leave it out.`);
}

/** `-state` can name a pulled copy to edit. A file that is absent or empty must not stand in for the shared state. */
function isLocalFileChosen(op: Operation, dir: string, { type }: BackendChoice, paths: StatePaths): boolean {
  if (paths.state && statSync(resolve(dir, paths.state), { throwIfNoEntry: false })?.size) return true;
  if (!paths.state && !paths.stateOut && !paths.backup) return false;
  return op.fail(
    "Not a local state",
    `With the ${type} backend, -state-out and -backup need -state, and -state must name a file that holds a state.`,
  );
}

/** A `path` that was added to a project with a state would otherwise start again from nothing. */
function refuseStrandedState(op: Operation, dir: string, { settings }: BackendChoice): void {
  const path = settings?.get("path")?.value;
  if (path?.kind !== "string" || existsSync(resolve(dir, path.value))) return;
  if (!readOwnFile(join(dir, "terraform.tfstate"))) return;
  op.fail(
    "The state is not where the backend says",
    `The local backend names ${path.value}, which does not exist, but this folder has a terraform.tfstate. Run "planwalk init" to move it.`,
  );
}
