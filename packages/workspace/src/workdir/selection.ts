import { join } from "node:path";
import { DEFAULT_WORKSPACE } from "@planwalk/backends/internal";
import { readOwnFile } from "./folder.ts";
import type { Workdir } from "./workdir.ts";

export function selectionFileOf(workdir: Pick<Workdir, "dataDir">): string {
  return join(workdir.dataDir, "environment");
}

/** The name of the selected workspace, before it has been checked. */
export function selectionOf(workdir: Workdir): string {
  const selected =
    workdir.env.TF_WORKSPACE || (!workdir.options.files && readOwnFile(selectionFileOf(workdir))?.trim());
  return selected || DEFAULT_WORKSPACE;
}
