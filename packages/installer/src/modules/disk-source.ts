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

function locate(folders: Folders, request: ModuleRequest): Outcome<string> {
  const local = request.source === undefined ? "." : localModuleDir(request.callerDir, request.source);
  return local === undefined ? downloadedModuleDir(folders, request) : ok(local);
}

function readFolder(root: string, dir: string, { path, range }: ModuleRequest): Outcome<ModuleFiles> {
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
    if (isFolder(resolve(root, name))) continue;
    const bytes = readIfPresent(resolve(root, name));
    if (!bytes.ok) diagnostics.push(...bytes.diagnostics);
    else if (bytes.value) files.push({ name, text: decodeSource(bytes.value) });
    else diagnostics.push(error(`Cannot read ${name}`, "It is a link to a file that does not exist."));
  }
  return diagnostics.length > 0 ? failed(diagnostics) : ok({ dir, files });
}

/** Reads the root module, local modules, and remote ones that Terraform has already put in the data folder. */
export function diskSource(folders: Folders): ConfigSource {
  return {
    read(request) {
      const dir = locate(folders, request);
      return dir.ok ? readFolder(folders.dir, dir.value, request) : dir;
    },
  };
}
