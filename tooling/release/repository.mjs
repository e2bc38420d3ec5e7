import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const readManifest = (dir) => JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));

const packageAt = (dir) => ({ dir, manifest: readManifest(dir) });

export const libraries = () =>
  readdirSync(join(root, "packages"))
    .map((name) => join(root, "packages", name))
    .filter((dir) => existsSync(join(dir, "package.json")))
    .map(packageAt);

export const commandPackage = () => packageAt(join(root, "apps/cli"));
