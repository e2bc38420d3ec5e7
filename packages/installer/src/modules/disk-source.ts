import { resolve } from "node:path";
import {
  type ConfigSource,
  isConfigFile,
  localModuleDir,
  type ModuleFiles,
  type ModuleRequest,
} from "@planwalk/configs";
import { type Diagnostic, error, failed, formatPlace, type Outcome, ok, type SourceFile } from "@planwalk/diagnostics";
import { type Folders, isFolder, listIfPresent, readIfPresent } from "../folders.ts";
import { decodeSource } from "./decode.ts";
import { downloadedModuleDir } from "./manifest.ts";

/** Asked before each file or folder is touched. It gives the reason if that is not allowed. */
type Guard = (absolutePath: string) => string | undefined;

function locate(folders: Folders, request: ModuleRequest, guard: Guard): Outcome<string> {
  const local = request.source === undefined ? "." : localModuleDir(request.callerDir, request.source);
  if (local !== undefined) return ok(local);
  const refusal = guard(resolve(folders.dir, folders.dataDir, "modules", "modules.json"));
  if (refusal) return failed([error("Cannot read the list of downloaded modules", refusal, request.range)]);
  return downloadedModuleDir(folders, request);
}

function readFolder(root: string, dir: string, { path, range }: ModuleRequest, guard: Guard): Outcome<ModuleFiles> {
  const refusal = guard(resolve(root, dir));
  if (refusal) return failed([error("Cannot read the module's folder", refusal, range)]);
  const names = listIfPresent(resolve(root, dir));
  if (!names.ok) return names;
  if (!names.value) {
    // Terraform gives this error no range, so the place goes into the text.
    const caller = range ? `, the source of ${path.text} at ${formatPlace(range)}` : "";
    return failed([error("Module folder not found", `There is no folder "${range ? dir : root}"${caller}.`)]);
  }
  const files: SourceFile[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const baseName of names.value.filter(isConfigFile)) {
    const name = dir === "." ? baseName : `${dir}/${baseName}`;
    const refusal = guard(resolve(root, name));
    if (refusal) diagnostics.push(error(`Cannot read ${name}`, refusal, range));
    if (refusal || isFolder(resolve(root, name))) continue;
    const bytes = readIfPresent(resolve(root, name));
    if (!bytes.ok) diagnostics.push(...bytes.diagnostics);
    else if (bytes.value) files.push({ name, text: decodeSource(bytes.value) });
    else diagnostics.push(error(`Cannot read ${name}`, "It is a link to a file that does not exist."));
  }
  return diagnostics.length > 0 ? failed(diagnostics) : ok({ dir, files });
}

/** Reads the root module, local modules, and remote ones that Terraform has already put in the data folder. */
export function diskSource(folders: Folders, guard: Guard = () => undefined): ConfigSource {
  return {
    read(request) {
      const dir = locate(folders, request, guard);
      return dir.ok ? readFolder(folders.dir, dir.value, request, guard) : dir;
    },
  };
}
