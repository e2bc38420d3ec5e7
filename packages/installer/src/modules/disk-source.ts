import { isAbsolute, relative, resolve, sep } from "node:path";
import {
  type ConfigSource,
  isConfigFile,
  localModuleDir,
  type ModuleFiles,
  type ModuleRequest,
  moduleSourceKind,
} from "@planwalk/configs/internal";
import { type Diagnostic, error, failed, formatPlace, type Outcome, ok, type SourceFile } from "@planwalk/diagnostics";
import { cannotRead } from "@planwalk/diagnostics/internal";
import { decodeSource } from "../decode-source.ts";
import { type Folders, isFolder, listIfPresent, readIfPresent } from "../folders.ts";
import { followLinks } from "./follow-links.ts";
import { currentRecord, type Manifest, type ModuleRecord, manifestPath, modulesDir, readManifest } from "./manifest.ts";

/** Asked before each file or folder is touched. It gives the reason if that is not allowed. */
type Guard = (absolutePath: string) => string | undefined;

type FindRemote = (request: ModuleRequest) => Outcome<ModuleRecord>;

/** The name of the downloaded package that a folder lies in, if any. */
function packageOf(folders: Folders, dir: string): string | undefined {
  for (const modules of [modulesDir(folders), followLinks(folders.dir, modulesDir(folders))]) {
    const path = relative(modules, resolve(folders.dir, dir));
    const [first] = path.split(sep);
    if (first !== ".." && !isAbsolute(path)) return first;
  }
  return undefined;
}

function locate(folders: Folders, request: ModuleRequest, findRemote: FindRemote): Outcome<string> {
  const { source, callerDir, path, range } = request;
  const local = source === undefined ? "." : localModuleDir(callerDir, source);
  if (local === undefined) {
    const record = findRemote(request);
    return record.ok ? ok(record.value.dir) : record;
  }
  const home = packageOf(folders, callerDir);
  if (!home || packageOf(folders, local) === home) return ok(local);
  const detail = `The source of ${path.text} leads out of the downloaded package that calls it.`;
  return failed([error("Module path leaves its package", detail, range)]);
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
    if (refusal) diagnostics.push(cannotRead(name, refusal, range));
    if (refusal || isFolder(resolve(root, name))) continue;
    const bytes = readIfPresent(resolve(root, name));
    if (!bytes.ok) diagnostics.push(...bytes.diagnostics);
    else if (bytes.value) files.push({ name, text: decodeSource(bytes.value) });
    else diagnostics.push(cannotRead(name, "It is a link to a file that does not exist."));
  }
  return diagnostics.length > 0 ? failed(diagnostics) : ok({ dir, files });
}

export function readModule(
  folders: Folders,
  request: ModuleRequest,
  findRemote: FindRemote,
  guard: Guard = () => undefined,
): Outcome<ModuleFiles> {
  const dir = locate(folders, request, findRemote);
  if (!dir.ok) return dir;
  const isLocal = request.source !== undefined && moduleSourceKind(request.source) === "local";
  const follows = isLocal && guard(resolve(folders.dir, dir.value)) === undefined;
  return readFolder(folders.dir, follows ? followLinks(folders.dir, dir.value) : dir.value, request, guard);
}

/** Reads the root module, local modules, and remote ones that either tool has put in the data folder. */
export function diskSource(folders: Folders, guard?: Guard): ConfigSource {
  let manifest: Outcome<Manifest> | undefined;
  const findRemote: FindRemote = (request) => {
    const refusal = guard?.(manifestPath(folders));
    if (refusal) return failed([error("Cannot read the list of downloaded modules", refusal, request.range)]);
    manifest ??= readManifest(folders);
    return manifest.ok ? currentRecord(folders, manifest.value, request) : manifest;
  };
  return { read: (request) => readModule(folders, request, findRemote, guard) };
}
