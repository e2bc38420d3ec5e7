import { type Backend, type BackendChoice, type BackendRequest, openBackend } from "@planwalk/backends/internal";
import { messageOf } from "@planwalk/diagnostics/internal";
import { hostSettings } from "@planwalk/installer/internal";
import type { Operation } from "../operation.ts";
import type { Workdir } from "../workdir/workdir.ts";

export const IMPLICIT_BACKEND: BackendChoice = { type: "local" };

export function surroundingsOf({
  dir,
  env,
}: Pick<Workdir, "dir" | "env">): Pick<BackendRequest, "dir" | "env" | "hostSettings"> {
  return { dir, env, hostSettings: (host) => hostSettings({ dir, env }, host) };
}

/** A backend whose failures end the operation. Those of its stores are a session's to report. */
export function connect(
  op: Operation,
  workdir: Pick<Workdir, "dir" | "env">,
  choice: BackendChoice,
  use: Pick<BackendRequest, "paths" | "isOnlySource"> = {},
): Backend {
  const backend = op.take(openBackend({ ...choice, ...surroundingsOf(workdir), ...use }));
  const failing = (summary: string) => (thrown: unknown) =>
    op.fail(summary, `The ${choice.type} backend failed: ${messageOf(thrown)}`);
  return {
    ...backend,
    prepare: async () => backend.prepare?.().catch(failing("Cannot create the workspace")),
    workspaces: () => backend.workspaces().catch(failing("Cannot list the workspaces")),
    create: (name, codec) => backend.create(name, codec).catch(failing("Cannot create the workspace")),
    remove: (name) => backend.remove(name).catch(failing("Cannot delete the workspace")),
  };
}
