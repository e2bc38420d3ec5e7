import { relative, resolve, sep } from "node:path";
import { type ModuleRequest, satisfiesModuleConstraint } from "@planwalk/configs/internal";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { isJsonArray, isJsonObject, type Json, parseJson, sortedByKey } from "@planwalk/values/internal";
import { type Folders, isFolder, readIfPresent } from "../folders.ts";
import { isSameSource } from "./address.ts";
import { atCall } from "./secrets.ts";

export interface ModuleRecord {
  readonly source: string;
  readonly version?: string;
  /** Relative to the root module's folder. */
  readonly dir: string;
}

/** Terraform's list of installed modules, which both tools read and write. Its keys are the names of calls, dotted. */
export type Manifest = ReadonlyMap<string, ModuleRecord>;

export function keyOf({ path }: ModuleRequest): string {
  return path.names.join(".");
}

export function modulesDir({ dir, dataDir }: Folders): string {
  return resolve(dir, dataDir, "modules");
}

export function manifestPath(folders: Folders): string {
  return resolve(modulesDir(folders), "modules.json");
}

export function relativeDir({ dir }: Folders, path: string): string {
  return relative(dir, resolve(dir, path)).replaceAll(sep, "/") || ".";
}

export function readManifest(folders: Folders): Outcome<Manifest> {
  const bytes = readIfPresent(manifestPath(folders));
  if (!bytes.ok || !bytes.value) return bytes.ok ? ok(new Map()) : bytes;
  const json = parseJson(bytes.value.toString());
  const entries = json.ok && isJsonObject(json.value) ? json.value.Modules : undefined;
  if (entries === undefined || !isJsonArray(entries)) {
    return failed([error("Damaged list of modules", `Run "planwalk init" to write ${manifestPath(folders)} again.`)]);
  }
  const text = (value: Json | undefined) => (typeof value === "string" ? value : undefined);
  const manifest = new Map<string, ModuleRecord>();
  for (const { Key, Source, Version, Dir } of entries.filter(isJsonObject)) {
    if (typeof Key !== "string" || typeof Dir !== "string") continue;
    manifest.set(Key, { source: text(Source) ?? "", version: text(Version), dir: relativeDir(folders, Dir) });
  }
  return ok(manifest);
}

export function formatManifest(manifest: Manifest): string {
  const sorted = [...sortedByKey(manifest)];
  const Modules = sorted.map(([Key, { source, version, dir }]) => ({
    Key,
    Source: source,
    Version: version,
    Dir: dir,
  }));
  return JSON.stringify({ Modules });
}

/** The record of a remote module, if what is installed is what the call asks for. */
export function currentRecord(folders: Folders, manifest: Manifest, request: ModuleRequest): Outcome<ModuleRecord> {
  const { path, source = "", version } = request;
  const stale = (reason: string) =>
    failed([atCall(error("Module not installed", `${reason} Run "planwalk init".`), request)]);
  const record = manifest.get(keyOf(request));
  if (!record || !isFolder(resolve(folders.dir, record.dir))) return stale(`${path.text} has not been downloaded.`);
  if (!isSameSource(record.source, source, request.registry))
    return stale(`The source of ${path.text} has changed since it was downloaded.`);
  if (version !== undefined && !satisfiesModuleConstraint(record.version ?? "", version)) {
    return stale(`The downloaded version of ${path.text} does not meet "${version}".`);
  }
  return ok(record);
}
