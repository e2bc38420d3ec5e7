import type { Config, ModuleNode } from "@planwalk/configs/internal";
import { readManifest } from "@planwalk/installer/internal";
import { sortedByKey } from "@planwalk/values/internal";
import type { Operation } from "../operation.ts";
import type { Workdir } from "../workdir/workdir.ts";

/** A module block, with those of the module that it calls. */
export interface CalledModule {
  readonly name: string;
  readonly source: string;
  /** Only a module from a registry has these two. */
  readonly version: string | undefined;
  readonly constraint: string | undefined;
  readonly calls: readonly CalledModule[];
}

export function calledModules(op: Operation, workdir: Workdir, { root }: Config): CalledModule[] {
  const installed = op.take(readManifest(workdir));
  const callsOf = ({ children }: ModuleNode): CalledModule[] =>
    [...sortedByKey(children)].map(([name, child]) => {
      const { source = "", version: constraint } = child.call ?? {};
      const record = /^\.\.?[/\\]/.test(source) ? undefined : installed.get(child.path.names.join("."));
      return { name, source: record?.source ?? source, version: record?.version, constraint, calls: callsOf(child) };
    });
  return callsOf(root);
}
