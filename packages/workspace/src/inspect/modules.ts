import { type ConfigSource, type ModuleRequest, moduleSourceKind } from "@planwalk/configs/internal";
import { type Place, placeOf } from "@planwalk/eval";
import { type Manifest, modulesDir, relativeDir, withoutCredentials } from "@planwalk/installer/internal";
import { compareStrings } from "@planwalk/values/internal";
import type { Workdir } from "../workdir/workdir.ts";

/** A `module` block at any depth, whether or not what it calls has been downloaded. */
export interface InspectedModule {
  /** Without keys, such as `module.network.module.subnets`. */
  readonly address: string;
  /** Without any credentials that are written in it. */
  readonly source: string;
  /** The block's `version` argument. */
  readonly constraint: string | undefined;
  /** Of a module from a registry, once it has been downloaded. */
  readonly version: string | undefined;
  /** The `source` argument. */
  readonly range: Place | undefined;
}

/** A place whose `file` is relative to the top of the repository or archive that a module came in. */
export interface PackagePlace extends Place {
  readonly source: string;
  readonly version: string | undefined;
}

/** Notes each call as it is followed, since the configuration keeps only those that lead somewhere. */
export class ModuleCalls implements ConfigSource {
  readonly #calls: { readonly request: ModuleRequest; readonly isRead: boolean }[] = [];

  constructor(private readonly source: ConfigSource) {}

  read(request: ModuleRequest): ReturnType<ConfigSource["read"]> {
    const files = this.source.read(request);
    if (request.source !== undefined) this.#calls.push({ request, isRead: files.ok });
    return files;
  }

  list(installed: Manifest): InspectedModule[] {
    const modules = this.#calls.map(({ request: { path, source = "", version, range }, isRead }) => ({
      address: path.text,
      source: withoutCredentials(source),
      constraint: version,
      version:
        isRead && moduleSourceKind(source) === "registry" ? installed.get(path.names.join("."))?.version : undefined,
      range: range && placeOf(range),
    }));
    return modules.sort((a, b) => compareStrings(a.address, b.address));
  }
}

export function packagePlace(workdir: Workdir, installed: Manifest, place: Place): PackagePlace | undefined {
  const downloads = `${relativeDir(workdir, modulesDir(workdir))}/`;
  const file = relativeDir(workdir, place.file);
  if (!file.startsWith(downloads)) return undefined;
  const [key = "", ...inside] = file.slice(downloads.length).split("/");
  const record = installed.get(key);
  return (
    record && { ...place, file: inside.join("/"), source: withoutCredentials(record.source), version: record.version }
  );
}
