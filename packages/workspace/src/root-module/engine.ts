import type { StateSession } from "@planwalk/backends";
import type { Config } from "@planwalk/configs";
import type { EngineEvent, EngineOptions, InputValues } from "@planwalk/engine/internal";
import type { State } from "@planwalk/states";
import { refuseStandIn } from "../backend/in-use.ts";
import { guardedListener, isStepEvent } from "../edge/callbacks.ts";
import { workspaceEvent } from "../edge/events.ts";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import type { Inputs } from "../project/kind.ts";
import { openState, selectedWorkspace, stateIn } from "../state/open.ts";
import { withOwnRegistry } from "../state/registry.ts";
import { withAnswers } from "../variables/ask.ts";
import { collectAssignments } from "../variables/sources.ts";
import { inputValues } from "../variables/values.ts";
import { constantsIn, readConfigFrom, sourceOf } from "../workdir/configuration.ts";
import { engineHostOf } from "../workdir/host.ts";
import { openProviders, type Versions } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { knowing } from "../workdir/workdir.ts";

/** What every call on the engine needs. Its providers end with the operation. */
export async function engineOptionsFor(
  op: Operation,
  workdir: Workdir,
  needs: { readonly config: Config; readonly state?: State; readonly variables?: InputValues },
  { parallelism, signal, onEvent: given }: OperationOptions,
): Promise<{ options: EngineOptions; versions: Versions }> {
  const { config } = needs;
  const workspace = selectedWorkspace(op, workdir);
  const { factories, versions } = await openProviders(op, workdir, needs, signal);
  const host = await engineHostOf(workdir, config, factories, workspace);
  const listener = guardedListener(op, "onEvent", given, isStepEvent);
  const onEvent = listener && ((event: EngineEvent) => listener(workspaceEvent(event)));
  return { options: { config, host, parallelism, signal, onEvent }, versions };
}

export async function readInputs(op: Operation, workdir: Workdir, options: OperationOptions): Promise<Inputs<Config>> {
  const assignments = collectAssignments(workdir, options);
  const config = readConfigFrom(op, workdir, sourceOf(workdir), constantsIn(op, assignments));
  const declared = config.root.module.variables;
  const variables = op.take(inputValues(await withAnswers(assignments, declared, options), declared));
  return { config, variables, workspace: selectedWorkspace(op, workdir) };
}

/** For a call on the engine that is no round. The state is locked if there is a `lockFor`. */
export async function openEngine(
  op: Operation,
  workdir: Workdir,
  given: OperationOptions,
  lockFor?: string,
): Promise<{ options: EngineOptions & { state: State; variables: InputValues }; session: StateSession }> {
  const { config, variables } = await readInputs(op, workdir, given);
  const rootFiles = config.root.files;
  if (lockFor) refuseStandIn(op, knowing(workdir, variables), rootFiles);
  const session = await openState(op, knowing(workdir, variables), { rootFiles, lockFor, signal: given.signal });
  const state = withOwnRegistry(config, stateIn(session));
  const { options } = await engineOptionsFor(op, workdir, { config, state, variables }, given);
  return { options: { ...options, state, variables }, session };
}
