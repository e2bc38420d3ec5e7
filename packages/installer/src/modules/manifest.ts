import { relative, resolve, sep } from "node:path";
import { type ModuleRequest, satisfiesConstraints } from "@planwalk/configs";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { isJsonArray, isJsonObject, type JsonObject, parseJson } from "@planwalk/values";
import { type Folders, readIfPresent } from "../folders.ts";

/** The entries of `modules/modules.json`, where Terraform lists what it has downloaded. */
function readManifest({ dir, dataDir }: Folders): Outcome<JsonObject[]> {
  const path = resolve(dir, dataDir, "modules", "modules.json");
  const bytes = readIfPresent(path);
  if (!bytes.ok || !bytes.value) return bytes.ok ? ok([]) : bytes;
  const json = parseJson(bytes.value.toString());
  const entries = json.ok && isJsonObject(json.value) ? json.value.Modules : undefined;
  if (entries !== undefined && isJsonArray(entries)) return ok(entries.filter(isJsonObject));
  return failed([error("Damaged list of modules", `Delete ${path} and run "terraform init" to write it again.`)]);
}

/** Terraform records a source with its shorthands spelled out. This drops all that spelling out can add. */
function essenceOf(source: string): string {
  const [location = "", query] = source.split("?");
  const place = location
    .replace(/^(?:\w+::)?(?:\w+:\/\/)?(?:registry\.terraform\.io\/)?/i, "")
    .replace(/\.git(?=\/|$)/, "")
    .split(/[/:]+/)
    .filter((part) => part !== "" && part !== ".");
  const parameters = new URLSearchParams(query);
  parameters.sort();
  return `${place.join("/").toLowerCase()}?${parameters}`;
}

/** The folder that holds a remote module, relative to the root module's. */
export function downloadedModuleDir(
  folders: Folders,
  { path, source = "", version, range }: ModuleRequest,
): Outcome<string> {
  const manifest = readManifest(folders);
  if (!manifest.ok) return manifest;
  // The source is left out of these messages because a URL may hold a password.
  const refuse = (reason: string) => {
    const remedy = 'Planwalk cannot download modules yet: run "terraform get" here first, or use a local path.';
    return failed([error("Module not installed", `${reason} ${remedy}`, range)]);
  };
  const entry = manifest.value.find(({ Key }) => Key === path.names.join("."));
  if (typeof entry?.Dir !== "string") return refuse(`${path.text} has a remote source.`);
  if (typeof entry.Source !== "string" || essenceOf(entry.Source) !== essenceOf(source)) {
    return refuse(`The source of ${path.text} has changed since it was downloaded.`);
  }
  if (version !== undefined && !satisfiesConstraints(String(entry.Version), [version])) {
    return refuse(`The downloaded version of ${path.text} does not meet "${version}".`);
  }
  return ok(relative(folders.dir, resolve(folders.dir, entry.Dir)).replaceAll(sep, "/"));
}
