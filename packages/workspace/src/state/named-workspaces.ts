import { mkdirSync } from "node:fs";
import { type Backend, DEFAULT_WORKSPACE, writeFileAtomically } from "@planwalk/backends";
import { didYouMean, type Outcome, type SourceFile, warning } from "@planwalk/diagnostics";
import { parseStateFile } from "@planwalk/states";
import { backendOf } from "../backend/in-use.ts";
import type { Job } from "../job.ts";
import { rootFilesOf } from "../site/configuration.ts";
import type { Site } from "../site/site.ts";
import { checkWorkspaceName, openStore, selectedWorkspace, selectionFileOf, stateIn } from "./open.ts";
import type { Perform } from "./operations.ts";

/** Terraform's workspaces: several states for one configuration, of which one is selected. */
export interface NamedWorkspaces {
  selected(): Promise<Outcome<string>>;
  list(): Promise<Outcome<readonly string[]>>;
  /** Also selects it. It starts empty, or with a copy of the given state file. */
  create(name: string, options?: { state?: SourceFile }): Promise<Outcome<void>>;
  select(name: string, options?: { orCreate?: boolean }): Promise<Outcome<void>>;
  /** Refuses one that still has objects, unless forced. */
  remove(name: string, options?: { force?: boolean }): Promise<Outcome<void>>;
}

export function namedWorkspaces(site: Site, perform: Perform): NamedWorkspaces {
  function backend(job: Job): Backend {
    if (site.options.state)
      job.fail("No named workspaces", "A state store that the caller gives holds only one state.");
    return backendOf(job, site, rootFilesOf(job, site));
  }

  function checkSelectable(job: Job, name: string): void {
    checkWorkspaceName(job, name);
    if (site.env.TF_WORKSPACE && site.env.TF_WORKSPACE !== name) {
      job.fail("TF_WORKSPACE is set", "That variable chooses the workspace. Unset it to select another.");
    }
  }

  function select(name: string): void {
    mkdirSync(site.dataDir, { recursive: true });
    writeFileAtomically(selectionFileOf(site), name);
  }

  return {
    selected: () => perform(async (job) => selectedWorkspace(job, site)),
    list: () => perform((job) => backend(job).workspaces()),
    create: (name, options = {}) =>
      perform(async (job, signal) => {
        checkSelectable(job, name);
        const states = backend(job);
        if ((await states.workspaces()).includes(name))
          job.fail("Workspace exists", `There is already a workspace "${name}".`);
        const initial = options.state && job.take(parseStateFile(options.state));
        await states.create(name);
        if (initial) {
          const session = await openStore(job, site, states.store(name), { operation: "workspace new", signal });
          job.check(await session.save(initial.state));
        }
        select(name);
      }),
    select: (name, { orCreate } = {}) =>
      perform(async (job) => {
        checkSelectable(job, name);
        const states = backend(job);
        const names = await states.workspaces();
        if (!names.includes(name)) await (orCreate ? states.create(name) : failForMissing(job, name, names));
        select(name);
      }),
    remove: (name, { force } = {}) =>
      perform(async (job, signal) => {
        const states = backend(job);
        const names = await states.workspaces();
        if (!names.includes(name)) failForMissing(job, name, names);
        if (name === DEFAULT_WORKSPACE) job.fail("Cannot delete the workspace", "The default workspace always exists.");
        if (name === selectedWorkspace(job, site)) {
          job.fail("Cannot delete the workspace", `"${name}" is selected. Select another one first.`);
        }
        const session = await openStore(job, site, states.store(name), { operation: "workspace delete", signal });
        const objects = [...stateIn(session).instances()].filter(({ address }) => address.resource.mode === "managed");
        if (objects.length > 0) {
          const fact = `"${name}" manages ${objects.length} resource instance(s), such as ${objects[0]?.address.text}.`;
          if (!force) job.fail("The workspace is not empty", `${fact} Destroy them first, or forget them with -force.`);
          job.report([warning("Objects were forgotten", `${fact} They may still exist, but no state records them.`)]);
        }
        if (session.unsettled.length > 0 && !force) {
          const detail = `Objects of "${name}" may exist outside its state. Settle that first, or forget it with -force.`;
          job.fail("The workspace is not settled", detail);
        }
        job.report(await session.settle(() => true));
        await states.remove(name);
      }),
  };
}

function failForMissing(job: Job, name: string, names: readonly string[]): never {
  return job.fail("No such workspace", `There is no workspace ${JSON.stringify(name)}.${didYouMean(name, names)}`);
}
