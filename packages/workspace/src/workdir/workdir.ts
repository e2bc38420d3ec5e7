import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { Variable } from "@planwalk/configs/internal";
import { filesInMemory } from "@planwalk/functions/internal";
import type { Value } from "@planwalk/values";
import type { Environment, OperationOptions, WorkspaceOptions } from "../options.ts";
import { diskFolder, type Folder } from "./folder.ts";
import { type ChosenLimits, chooseLimits } from "./limits.ts";

/** The working directory of a project, with what it was opened with. Nothing in it changes, so operations may overlap. */
export interface Workdir {
  readonly options: WorkspaceOptions;
  /** Absolute, as `dataDir` is, and without symbolic links. */
  readonly dir: string;
  readonly dataDir: string;
  readonly env: Environment;
  readonly folder: Folder;
  readonly limits: ChosenLimits;
  /** The root variables that an operation has read already. The settings of the backend and of encryption may use them. */
  readonly known?: (name: string, variable: Variable) => Value | undefined;
}

/** As after `cd`, where `..` leads to the parent of the real folder, and so to the same state. */
function realFolder(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : resolve(path);
}

export function workdirOf(options: WorkspaceOptions): Workdir {
  const dir = realFolder(options.dir ?? ".");
  const env = { ...(options.env ?? process.env) };
  const folder = options.files ? filesInMemory(options.files) : diskFolder(dir);
  const limits = chooseLimits(env, options.limits);
  return { options, dir, dataDir: resolve(dir, env.TF_DATA_DIR || ".terraform"), env, folder, limits };
}

export function knowing(
  workdir: Workdir,
  variables: ReadonlyMap<string, { readonly value: Value }> | undefined,
): Workdir {
  return variables ? { ...workdir, known: (name) => variables.get(name)?.value } : workdir;
}

/** For a call that is given variables, and opens the state without having read them all. */
export function withVariablesOf(workdir: Workdir, { variables, variableArguments }: OperationOptions): Workdir {
  if (!variables && !variableArguments) return workdir;
  return { ...workdir, options: { ...workdir.options, stateVariables: { variables, variableArguments } } };
}
