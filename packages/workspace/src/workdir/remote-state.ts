import { DEFAULT_WORKSPACE, isWorkspaceName, openBackend, StateSession } from "@planwalk/backends/internal";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { isMapping, type Value } from "@planwalk/values/internal";
import { surroundingsOf } from "../backend/connect.ts";
import { outcomeOf } from "../operation.ts";
import { remoteStateCodec } from "../state/encryption.ts";
import type { Workdir } from "./workdir.ts";

/** The root outputs of another state, for `terraform_remote_state`; nothing if there is no such state. */
export async function readRemoteState(
  workdir: Workdir,
  request: { readonly address?: string; readonly backend: string; readonly config: Value; readonly workspace: string },
): Promise<Outcome<ReadonlyMap<string, Value> | undefined>> {
  const workspace = request.workspace || DEFAULT_WORKSPACE;
  if (!isWorkspaceName(workspace)) {
    return failed([error("Invalid workspace name", "The workspace of a remote state must be a valid name.")]);
  }
  const entries = isMapping(request.config) ? [...request.config.entries] : [];
  const settings = new Map(entries.map(([name, value]) => [name, { value }]));
  const backend = openBackend({ type: request.backend, settings, ...surroundingsOf(workdir), isOnlySource: true });
  if (!backend.ok) return backend;
  if (backend.value.hasOneWorkspace && !backend.value.lacksDefault && workspace !== DEFAULT_WORKSPACE) {
    return failed([error("No named workspaces", `The ${request.backend} backend has only the default workspace.`)]);
  }
  const codec = await outcomeOf((op) => remoteStateCodec(op, workdir, request.address ?? ""));
  if (!codec.ok) return codec;
  const session = await StateSession.open(backend.value.store(workspace), undefined, { codec: codec.value });
  if (!session.ok) return failed(session.diagnostics.map((one) => ({ ...one, isUnplaced: true })));
  const outputs = session.value.file?.state.outputs;
  return ok(outputs && new Map([...outputs].map(([name, output]) => [name, output.value])));
}
