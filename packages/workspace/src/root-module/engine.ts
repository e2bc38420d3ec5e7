import type { StateSession } from "@planwalk/backends";
import type { Config } from "@planwalk/configs";
import type { EngineEvent, EngineOptions } from "@planwalk/engine";
import type { State } from "@planwalk/states";
import { refuseStandIn } from "../backend/in-use.ts";
import { guardedListener, isStepEvent } from "../edge/callbacks.ts";
import { workspaceEvent } from "../edge/events.ts";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import type { Inputs } from "../project/kind.ts";
import { openState, selectedWorkspace, stateIn } from "../state/open.ts";
import { withAnswers } from "../variables/ask.ts";
import { collectAssignments } from "../variables/sources.ts";
import { inputValues, type Variables } from "../variables/values.ts";
import { readConfig } from "../workdir/configuration.ts";
import { engineHostOf } from "../workdir/host.ts";
import { openProviders, type Providers } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";

/** What every call on the engine needs. Its providers end with the operation. */
export async function engineOptionsFor(
  operation: Operation,
  workdir: Workdir,
  needs: { readonly config: Config; readonly state?: State },
  { parallelism, signal, onEvent: given }: OperationOptions,
): Promise<{ options: EngineOptions; versions: Providers["versions"] }> {
  const { config } = needs;
  const workspace = selectedWorkspace(operation, workdir);
  const { factories, versions } = await openProviders(operation, workdir, needs, signal);
  const host = await engineHostOf(workdir, config, factories, workspace);
  const listener = guardedListener(operation, "onEvent", given, isStepEvent);
  const onEvent = listener && ((event: EngineEvent) => listener(workspaceEvent(event)));
  return { options: { config, host, parallelism, signal, onEvent }, versions };
}

export async function readInputs(
  operation: Operation,
  workdir: Workdir,
  options: OperationOptions,
): Promise<Inputs<Config>> {
  const assignments = collectAssignments(workdir, options);
  const config = readConfig(operation, workdir, assignments);
  const declared = config.root.module.variables;
  const variables = operation.take(inputValues(await withAnswers(assignments, declared, options), declared));
  return { config, variables, workspace: selectedWorkspace(operation, workdir) };
}

/** For a call on the engine that is no round. The state is locked if there is a `lockFor`. */
export async function openEngine(
  operation: Operation,
  workdir: Workdir,
  given: OperationOptions,
  lockFor?: string,
): Promise<{ options: EngineOptions & { state: State; variables: Variables }; session: StateSession }> {
  const { config, variables } = await readInputs(operation, workdir, given);
  const rootFiles = config.root.files;
  if (lockFor) refuseStandIn(operation, workdir, rootFiles);
  const session = await openState(operation, workdir, { rootFiles, lockFor, signal: given.signal });
  const state = stateIn(session);
  const { options } = await engineOptionsFor(operation, workdir, { config, state }, given);
  return { options: { ...options, state, variables }, session };
}
