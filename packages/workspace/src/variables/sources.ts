import { parseVariableFile } from "@planwalk/configs/internal";
import { type Diagnostic, error, type SourceFile } from "@planwalk/diagnostics";
import type { Attribute } from "@planwalk/hcl/internal";
import { decodeSource } from "@planwalk/installer/internal";
import { compareStrings } from "@planwalk/values/internal";
import type { OperationOptions } from "../options.ts";
import type { Folder } from "../workdir/folder.ts";
import type { Workdir } from "../workdir/workdir.ts";

/** A value for a variable as it was given. How text is read depends on the declaration, which may not be loaded yet. */
export type Assignment = { readonly name: string } & (
  | { readonly origin: "environment" | "flag"; readonly text: string }
  | { readonly origin: "automatic file" | "named file"; readonly attribute: Attribute }
  | { readonly origin: "caller"; readonly value: unknown; readonly mayBeUnknown?: boolean }
);

export interface VariableFile {
  readonly file: SourceFile;
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Assignments {
  /** The one that wins for each name. */
  readonly byName: ReadonlyMap<string, Assignment>;
  readonly files: readonly VariableFile[];
  readonly unreadable: readonly Diagnostic[];
}

const ENVIRONMENT_PREFIX = "TF_VAR_";

/** Later sources win: the environment, terraform.tfvars, its JSON form, automatic files by name, arguments, the caller. */
export function collectAssignments(
  workdir: Pick<Workdir, "folder" | "env" | "limits">,
  options: Pick<OperationOptions, "variables" | "variableArguments">,
): Assignments {
  const byName = new Map<string, Assignment>();
  const files: VariableFile[] = [];
  const unreadable: Diagnostic[] = [];
  const assign = (assignment: Assignment) => byName.set(assignment.name, assignment);

  function assignFile(name: string, origin: "automatic file" | "named file"): void {
    const bytes = workdir.folder.fileKind(name) === "directory" ? undefined : workdir.folder.readFile(name);
    if (!bytes) {
      unreadable.push(error("Cannot read a variables file", `There is no file ${name}.`));
      return;
    }
    const file = { name, text: decodeSource(Buffer.from(bytes)) };
    const parsed = parseVariableFile(file, workdir.limits.values);
    files.push({ file, ...parsed });
    for (const [name, attribute] of parsed.attributes) assign({ name, origin, attribute });
  }

  for (const [key, text] of Object.entries(workdir.env)) {
    if (!key.startsWith(ENVIRONMENT_PREFIX) || text === undefined) continue;
    assign({ name: key.slice(ENVIRONMENT_PREFIX.length), origin: "environment", text });
  }
  for (const name of automaticFiles(workdir.folder)) assignFile(name, "automatic file");
  for (const argument of options.variableArguments ?? []) {
    if (argument.kind === "file") assignFile(argument.path, "named file");
    else assign({ name: argument.name, origin: "flag", text: argument.text });
  }
  for (const [name, value] of Object.entries(options.variables ?? {})) {
    if (value !== undefined) assign({ name, origin: "caller", value });
  }
  return { byName, files, unreadable };
}

export function automaticFiles(folder: Folder, dir = "."): readonly string[] {
  const names = folder.listDirectory(dir);
  const pathOf = (name: string) => (dir === "." ? name : `${dir}/${name}`);
  return [
    // Teams link these two to a file that only some members have.
    ...["terraform.tfvars", "terraform.tfvars.json"].filter(
      (name) => names.includes(name) && folder.fileKind(pathOf(name)),
    ),
    ...names.filter((name) => /\.auto\.tfvars(\.json)?$/.test(name)).sort(compareStrings),
  ].map(pathOf);
}
