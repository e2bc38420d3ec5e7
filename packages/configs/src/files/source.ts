import type { ModulePath } from "@planwalk/addrs";
import { error, failed, type Outcome, ok, type Range, type SourceFile } from "@planwalk/diagnostics";
import { errorWithoutRange } from "../unranged.ts";
import { localModuleDir } from "./module-source.ts";

export interface ModuleFiles {
  /** Relative to the root module's folder, which is `.`, with `/` between its parts. Absolute if a link to it is. */
  readonly dir: string;
  /** Each name starts with `dir`. Files that are not Terraform's are skipped. */
  readonly files: readonly SourceFile[];
}

export interface ModuleRequest {
  readonly path: ModulePath;
  /** Undefined for the root module. */
  readonly source: string | undefined;
  readonly version?: string;
  /** The host of a registry source that names none, if that is not Terraform's. */
  readonly registry?: string;
  /** The `dir` of the module that holds the call. */
  readonly callerDir: string;
  /** The call's `source` argument. */
  readonly range?: Range;
}

/** Where the loader gets the files of each module. */
export interface ConfigSource {
  read(request: ModuleRequest): Outcome<ModuleFiles>;
}

function dirOf(name: string): string {
  return name.includes("/") ? name.slice(0, name.lastIndexOf("/")) : ".";
}

/** Serves a root module and its local modules from texts keyed by path, such as `network/main.tf`. */
export function memorySource(texts: Readonly<Record<string, string>>): ConfigSource {
  const all = Object.entries(texts).map(([name, text]) => ({ name, text }));
  return {
    read({ source, callerDir, range }) {
      const dir = source === undefined ? "." : localModuleDir(callerDir, source);
      if (dir === undefined) {
        return failed([
          error("Module not available", "Only modules with a local path can be read from memory.", range),
        ]);
      }
      const files = all.filter((file) => dirOf(file.name) === dir);
      if (files.length > 0 || source === undefined) return ok({ dir, files });
      return failed([errorWithoutRange("Module folder not found", `There are no files in "${dir}".`, range)]);
    },
  };
}
