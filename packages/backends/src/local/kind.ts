import { BadSetting, type Kind } from "../settings/kind.ts";
import { localBackend } from "./backend.ts";

const shape = { path: "string", workspace_dir: "string" } as const;

export const localKind: Kind<typeof shape> = {
  shape,
  open(settings, { dir, paths }) {
    const texts = new Map(Object.entries(settings));
    for (const [name, text] of texts) if (text === "") throw new BadSetting(name, "is empty");
    return localBackend(dir, texts, paths);
  },
};
