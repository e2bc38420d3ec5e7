import { type Backend, type BackendChoice, messageOf, openBackend, type StatePaths } from "@planwalk/backends";
import type { Job } from "../job.ts";
import type { Site } from "../site/site.ts";

export const IMPLICIT_BACKEND: BackendChoice = { type: "local" };

/** A backend whose failures end the job. Those of its stores are a session's to report. */
export function connect(job: Job, site: Site, choice: BackendChoice, paths?: StatePaths): Backend {
  const backend = job.take(openBackend({ ...choice, dir: site.dir, env: site.env, paths }));
  const failing = (summary: string) => (thrown: unknown) =>
    job.fail(summary, `The ${choice.type} backend failed: ${messageOf(thrown)}`);
  return {
    ...backend,
    workspaces: () => backend.workspaces().catch(failing("Cannot list the workspaces")),
    create: (name) => backend.create(name).catch(failing("Cannot create the workspace")),
    remove: (name) => backend.remove(name).catch(failing("Cannot delete the workspace")),
  };
}
