import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { BadSetting, type Kind, type Surroundings } from "../settings/kind.ts";
import type { Given } from "../settings/shape.ts";
import { type Backend, DEFAULT_WORKSPACE } from "../store.ts";
import { fileState } from "./file-store.ts";

const STATE_FILE = "terraform.tfstate";

const shape = { path: "string", workspace_dir: "string" } as const;

export const localKind: Kind<typeof shape> = { shape, open };

function open(settings: Given<typeof shape>, { dir, paths = {} }: Surroundings): Backend {
  for (const [name, text] of Object.entries(settings)) if (text === "") throw new BadSetting(name, "is empty");
  const { path = STATE_FILE, workspace_dir: workspacesDir = "terraform.tfstate.d" } = settings;
  const pathOf = (workspace: string) =>
    workspace === DEFAULT_WORKSPACE ? path : join(workspacesDir, workspace, STATE_FILE);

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
