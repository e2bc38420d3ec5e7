import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Surroundings } from "../settings/kind.ts";

export function filePath(path: string, { dir, env }: Surroundings): string {
  return resolve(
    dir,
    path.replace(/^~(?=\/)/, () => env.HOME ?? homedir()),
  );
}
