import { readdirSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import type { ModuleRequest } from "@planwalk/configs/internal";
import { isFolder } from "../folders.ts";
import type { Client } from "../network/client.ts";
import type { InstallOptions } from "../options.ts";
import { refuse } from "../refusal.ts";
import { moveIntoPlace, withStage } from "../staging.ts";
import { formatAddress, joinSubdirs, parseModuleAddress } from "./address.ts";
import { fetchPackage } from "./fetch.ts";
import { keyOf, type ModuleRecord, modulesDir, relativeDir } from "./manifest.ts";
import { moduleRegistries } from "./registry.ts";

/** `beforeMove` is called when the package is whole, just before it takes the place of an earlier one. */
export type Download = (request: ModuleRequest, beforeMove: () => Promise<void>) => Promise<ModuleRecord>;

/** A `*` stands for a name that the author cannot know, such as the top folder of a generated archive. */
export function findSubdir(root: string, subdir: string): string {
  if (subdir.split(/[/\\]/).includes("..")) refuse(`The folder "${subdir}" would be outside its package.`);
  let found = [""];
  for (const part of subdir.split("/").filter(Boolean)) {
    const pattern = new RegExp(`^${part.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*")}$`);
    const matchesIn = (dir: string) =>
      part.includes("*") ? readdirSync(join(root, dir)).filter((name) => pattern.test(name)) : [part];
    found = found
      .flatMap((dir) => matchesIn(dir).map((name) => join(dir, name)))
      .filter((dir) => isFolder(join(root, dir)));
  }
  const [only, another] = found;
  if (only === undefined || another) refuse(`Its package has ${another ? "more than one" : "no"} folder "${subdir}".`);
  return only;
}

/** Puts each call's package in a folder of its own, as Terraform does. One that is called twice is fetched once. */
export function downloader(options: InstallOptions, client: Client): Download {
  const findRelease = moduleRegistries(client);
  const fetched = new Map<string, { readonly folder: string; readonly inner: string }>();

  return async (request, beforeMove) => {
    const subject = request.path.text;
    const written = parseModuleAddress(request.source ?? "", request.registry);
    const { address, version } =
      written.kind === "registry"
        ? await findRelease(written, request.version)
        : { address: written, version: undefined };
    options.onProgress?.({ type: "fetching", subject, version });
    const identity = formatAddress({ ...address, subdir: "" });
    const target = join(modulesDir(options), keyOf(request));

    const subdir = await withStage(modulesDir(options), async (stage) => {
      const folder = join(stage, "package");
      const earlier = fetched.get(identity);
      if (earlier) await cp(earlier.folder, folder, { recursive: true, verbatimSymlinks: true });
      const inner = earlier?.inner ?? (await fetchPackage(address, { options, client, subject, folder, stage }));
      const subdir = findSubdir(folder, joinSubdirs(inner, address.subdir, written === address ? "" : written.subdir));
      await beforeMove();
      await moveIntoPlace(folder, target, stage);
      fetched.set(identity, { folder: target, inner });
      return subdir;
    });
    options.onProgress?.({ type: "installed", subject, version });
    return { source: formatAddress(written), version, dir: relativeDir(options, join(target, subdir)) };
  };
}
