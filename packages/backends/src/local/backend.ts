import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { type Backend, DEFAULT_WORKSPACE } from "../store.ts";
import { fileState, type StatePaths } from "./file-store.ts";

const STATE_FILE = "terraform.tfstate";

export function localBackend(dir: string, settings: ReadonlyMap<string, string>, paths: StatePaths = {}): Backend {
  const workspacesDir = settings.get("workspace_dir") || "terraform.tfstate.d";
  const pathOf = (workspace: string) =>
    workspace === DEFAULT_WORKSPACE ? settings.get("path") || STATE_FILE : join(workspacesDir, workspace, STATE_FILE);

  return {
    store: (workspace) => fileState(paths.state ?? pathOf(workspace), { ...paths, dir }),
    async workspaces() {
      const folder = resolve(dir, workspacesDir);
      const entries = fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
      const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
      return [DEFAULT_WORKSPACE, ...names.filter((name) => name !== DEFAULT_WORKSPACE).sort()];
    },
    async create(workspace) {
      fs.mkdirSync(resolve(dir, workspacesDir, workspace), { recursive: true });
    },
    async remove(workspace) {
      fs.rmSync(resolve(dir, workspacesDir, workspace), { recursive: true });
    },
  };
}
