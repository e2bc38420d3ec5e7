import { mkdirSync } from "node:fs";
import { type Backend, DEFAULT_WORKSPACE, writeFileAtomically } from "@planwalk/backends";
import { didYouMean, type Outcome, type SourceFile, warning } from "@planwalk/diagnostics";
import { parseStateFile } from "@planwalk/states";
import { backendOf } from "../backend/in-use.ts";
import type { Operation } from "../operation.ts";
import { rootFilesOf } from "../workdir/configuration.ts";
import type { Workdir } from "../workdir/workdir.ts";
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

export function namedWorkspaces(workdir: Workdir, perform: Perform): NamedWorkspaces {
  function backend(operation: Operation): Backend {
    if (workdir.options.state)
      operation.fail("No named workspaces", "A state store that the caller gives holds only one state.");
    return backendOf(operation, workdir, rootFilesOf(operation, workdir));
  }

  function checkSelectable(operation: Operation, name: string): void {
    checkWorkspaceName(operation, name);
    if (workdir.env.TF_WORKSPACE && workdir.env.TF_WORKSPACE !== name) {
      operation.fail("TF_WORKSPACE is set", "That variable chooses the workspace. Unset it to select another.");
    }
  }

  function select(name: string): void {
    mkdirSync(workdir.dataDir, { recursive: true });
    writeFileAtomically(selectionFileOf(workdir), name);
  }

  return {
    selected: () => perform(async (operation) => selectedWorkspace(operation, workdir)),
    list: () => perform((operation) => backend(operation).workspaces()),
    create: (name, options = {}) =>
      perform(async (operation, signal) => {
        checkSelectable(operation, name);
        const states = backend(operation);
        if ((await states.workspaces()).includes(name))
          operation.fail("Workspace exists", `There is already a workspace "${name}".`);
        const initial = options.state && operation.take(parseStateFile(options.state));
        await states.create(name);
        if (initial) {
          const session = await openStore(operation, workdir, states.store(name), { lockFor: "workspace new", signal });
          operation.check(await session.save(initial.state));
        }
        select(name);
      }),
    select: (name, { orCreate } = {}) =>
      perform(async (operation) => {
        checkSelectable(operation, name);
        const states = backend(operation);
        const names = await states.workspaces();
        if (!names.includes(name)) await (orCreate ? states.create(name) : failForMissing(operation, name, names));
        select(name);
      }),
    remove: (name, { force } = {}) =>
      perform(async (operation, signal) => {
        const states = backend(operation);
        const names = await states.workspaces();
        if (!names.includes(name)) failForMissing(operation, name, names);
        if (name === DEFAULT_WORKSPACE)
          operation.fail("Cannot delete the workspace", "The default workspace always exists.");
        if (name === selectedWorkspace(operation, workdir)) {
          operation.fail("Cannot delete the workspace", `"${name}" is selected. Select another one first.`);
        }
        const session = await openStore(operation, workdir, states.store(name), {
          lockFor: "workspace delete",
          signal,
        });
        const objects = [...stateIn(session).instances()].filter(({ address }) => address.resource.mode === "managed");
        if (objects.length > 0) {
          const fact = `"${name}" manages ${objects.length} resource instance(s), such as ${objects[0]?.address.text}.`;
          if (!force)
            operation.fail("The workspace is not empty", `${fact} Destroy them first, or forget them with -force.`);
          operation.report([
            warning("Objects were forgotten", `${fact} They may still exist, but no state records them.`),
          ]);
        }
        if (session.unsettled.length > 0 && !force) {
          const detail = `Objects of "${name}" may exist outside its state. Settle that first, or forget it with -force.`;
          operation.fail("The workspace is not settled", detail);
        }
        operation.report(await session.settle(() => true));
        await states.remove(name);
      }),
  };
}

function failForMissing(operation: Operation, name: string, names: readonly string[]): never {
  return operation.fail(
    "No such workspace",
    `There is no workspace ${JSON.stringify(name)}.${didYouMean(name, names)}`,
  );
}
