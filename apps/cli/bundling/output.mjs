import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const appDir = fileURLToPath(new URL("..", import.meta.url));
export const distDir = join(appDir, "dist");

/** By renaming, so that a command that starts meanwhile never reads half a file. */
export function publish(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  const staged = join(dirname(path), `.${basename(path)}.${process.pid}`);
  writeFileSync(staged, content);
  renameSync(staged, path);
}
