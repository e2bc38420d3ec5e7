import { type Backend, type BackendChoice, messageOf, openBackend, type StatePaths } from "@planwalk/backends/internal";
import type { Operation } from "../operation.ts";
import type { Workdir } from "../workdir/workdir.ts";

export const IMPLICIT_BACKEND: BackendChoice = { type: "local" };

/** A backend whose failures end the operation. Those of its stores are a session's to report. */
export function connect(
  op: Operation,
  workdir: Pick<Workdir, "dir" | "env">,
  choice: BackendChoice,
  paths?: StatePaths,
): Backend {
  const backend = op.take(openBackend({ ...choice, dir: workdir.dir, env: workdir.env, paths }));
  const failing = (summary: string) => (thrown: unknown) =>
    op.fail(summary, `The ${choice.type} backend failed: ${messageOf(thrown)}`);
  return {
    ...backend,
    workspaces: () => backend.workspaces().catch(failing("Cannot list the workspaces")),
    create: (name) => backend.create(name).catch(failing("Cannot create the workspace")),
    remove: (name) => backend.remove(name).catch(failing("Cannot delete the workspace")),
  };
}
