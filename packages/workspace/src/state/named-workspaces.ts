import { mkdirSync } from "node:fs";
import { type Backend, DEFAULT_WORKSPACE, writeFileAtomically } from "@planwalk/backends/internal";
import { didYouMean, type Outcome, type SourceFile, warning } from "@planwalk/diagnostics/internal";
import { parseStateFile } from "@planwalk/states";
import { backendOf } from "../backend/in-use.ts";
import type { Operation } from "../operation.ts";
import { rootFilesOf } from "../workdir/configuration.ts";
import { selectionFileOf } from "../workdir/selection.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { inTheClear, stateCodec } from "./encryption.ts";
import { checkWorkspaceName, openStore, selectedWorkspace, stateIn } from "./open.ts";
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
  function backend(op: Operation): Backend {
    if (workdir.options.state)
      op.fail("No named workspaces", "A state store that the caller gives holds only one state.");
    return backendOf(op, workdir, rootFilesOf(op, workdir));
  }

  function checkSelectable(op: Operation, name: string): void {
    checkWorkspaceName(op, name);
    if (workdir.env.TF_WORKSPACE && workdir.env.TF_WORKSPACE !== name) {
      op.fail("TF_WORKSPACE is set", "That variable chooses the workspace. Unset it to select another.");
    }
  }

  function select(name: string): void {
    mkdirSync(workdir.dataDir, { recursive: true });
    writeFileAtomically(selectionFileOf(workdir), name);
  }

  return {
    selected: () => perform(async (op) => selectedWorkspace(op, workdir)),
    list: () => perform((op) => backend(op).workspaces()),
    create: (name, options = {}) =>
      perform(async (op, signal) => {
        checkSelectable(op, name);
        const states = backend(op);
        if ((await states.workspaces()).includes(name))
          op.fail("Workspace exists", `There is already a workspace "${name}".`);
        const initial = options.state && op.take(parseStateFile(await inTheClear(op, workdir, options.state)));
        await states.create(name, await stateCodec(op, workdir));
        if (initial) {
          const session = await openStore(op, workdir, states.store(name), { lockFor: "workspace new", signal });
          op.check(await session.save(initial.state));
        }
        select(name);
      }),
    select: (name, { orCreate } = {}) =>
      perform(async (op) => {
        checkSelectable(op, name);
        const states = backend(op);
        const names = await states.workspaces();
        if (!names.includes(name))
          await (orCreate ? states.create(name, await stateCodec(op, workdir)) : failForMissing(op, name, names));
        select(name);
      }),
    remove: (name, { force } = {}) =>
      perform(async (op, signal) => {
        const states = backend(op);
        const names = await states.workspaces();
        if (!names.includes(name)) failForMissing(op, name, names);
        if (name === DEFAULT_WORKSPACE) op.fail("Cannot delete the workspace", "The default workspace always exists.");
        if (name === selectedWorkspace(op, workdir)) {
          op.fail("Cannot delete the workspace", `"${name}" is selected. Select another one first.`);
        }
        const session = await openStore(op, workdir, states.store(name), {
          lockFor: "workspace delete",
          signal,
        });
        const objects = [...stateIn(session).instances()].filter(({ address }) => address.resource.mode === "managed");
        if (objects.length > 0) {
          const fact = `"${name}" manages ${objects.length} resource instance(s), such as ${objects[0]?.address.text}.`;
          if (!force) op.fail("The workspace is not empty", `${fact} Destroy them first, or forget them with -force.`);
          op.report([warning("Objects were forgotten", `${fact} They may still exist, but no state records them.`)]);
        }
        if (session.unsettled.length > 0 && !force) {
          const detail = `Objects of "${name}" may exist outside its state. Settle that first, or forget it with -force.`;
          op.fail("The workspace is not settled", detail);
        }
        op.report(await session.settle(() => true));
        await states.remove(name);
      }),
  };
}

function failForMissing(op: Operation, name: string, names: readonly string[]): never {
  return op.fail("No such workspace", `There is no workspace ${JSON.stringify(name)}.${didYouMean(name, names)}`);
}
