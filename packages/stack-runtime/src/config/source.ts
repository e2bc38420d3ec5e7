import { type ConfigSource, memorySource } from "@planwalk/configs";
import { error, failed, type Outcome, ok, type SourceFile } from "@planwalk/diagnostics";
import type { StackConfig } from "./model.ts";

/** Where the loader gets the files of each stack, and of the modules of its components. */
export interface StackSource extends ConfigSource {
  /** Each name starts with `dir`, unless that is `.`. Files that are not a stack's are skipped. */
  readStack(dir: string): Outcome<readonly SourceFile[]>;
}

export function isComponentFile(name: string): boolean {
  return /(^|\/)[^./][^/]*\.tfcomponent\.(hcl|json)$/.test(name);
}

export function isDeploymentFile(name: string): boolean {
  return /(^|\/)[^./][^/]*\.tfdeploy\.(hcl|json)$/.test(name);
}

/** Serves a stack and its local modules from texts keyed by path, such as `network/main.tf`. */
export function memoryStack(texts: Readonly<Record<string, string>>): StackSource {
  const files = Object.entries(texts).map(([name, text]) => ({ name, text }));
  return {
    ...memorySource(texts),
    readStack: (dir) => ok(files.filter(({ name }) => (/^(.*)\//s.exec(name)?.[1] ?? ".") === dir)),
  };
}

/** The `path` under which a stack's own folder is kept, beside the paths of modules. */
export function stackFolderPath(dir: string): string {
  return `stack ${dir}`;
}

/** Serves again what an earlier load has read. */
export function recordedStack(folders: StackConfig["folders"]): StackSource {
  const byPath = new Map(folders.map((folder) => [folder.path, folder]));
  const lacking = (what: string) => failed([error("Damaged plan", `The plan lacks the files of ${what}.`)]);
  return {
    read({ path }) {
      const folder = byPath.get(path.text);
      return folder ? ok(folder) : lacking(path.text);
    },
    readStack(dir) {
      const folder = byPath.get(stackFolderPath(dir));
      return folder ? ok(folder.files) : lacking(`the stack in "${dir}"`);
    },
  };
}
