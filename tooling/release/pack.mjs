import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createPackageFromTarballData } from "@arethetypeswrong/core";
import { pnpm } from "./programs.mjs";

function sourcesOf(dir) {
  const paths = readdirSync(join(dir, "src"), { recursive: true }).filter((path) => path.endsWith(".ts"));
  return new Map(paths.map((path) => [path, readFileSync(join(dir, "src", path), "utf8")]));
}

/** Packs as publishing does: pnpm applies `publishConfig`, turns `workspace:^` into a range and adds the licence. */
export async function pack(packages, destination) {
  const filters = packages.flatMap(({ manifest }) => ["--filter", manifest.name]);
  await pnpm([...filters, "pack", "--pack-destination", destination]);
  return packages.map(({ dir, manifest: { name, version } }) => {
    const path = join(destination, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
    const bytes = new Uint8Array(readFileSync(path));
    const unpacked = createPackageFromTarballData(bytes);
    const prefix = `/node_modules/${name}/`;
    const files = new Map(unpacked.listFiles().map((file) => [file.slice(prefix.length), unpacked.readFile(file)]));
    return {
      name,
      dir,
      path,
      bytes,
      unpacked,
      files,
      sources: sourcesOf(dir),
      manifest: JSON.parse(files.get("package.json")),
    };
  });
}
