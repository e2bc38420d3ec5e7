import { cp, readdir, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve, sep } from "node:path";
import { moduleSourceKind } from "@planwalk/configs/internal";
import { failed, type Outcome, ok } from "@planwalk/diagnostics/internal";
import { isFolder } from "../folders.ts";
import { Client } from "../network/client.ts";
import type { InstallOptions } from "../options.ts";
import { attempt, refuse } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";
import { withStage } from "../staging.ts";
import { joinSubdirs, parseModuleAddress } from "./address.ts";
import { findSubdir } from "./downloader.ts";
import { fetchPackage } from "./fetch.ts";
import { moduleRegistries } from "./registry.ts";

/** These belong to the place that the module came from, and not to the module. */
const LEFT_BEHIND = /^(\.git|\.terraform|terraform\.tfstate.*)$/;

/** Copies a module's files into the project's folder, which must be empty. */
export async function copyModule(options: InstallOptions, source: string): Promise<Outcome<void>> {
  const settings = await readSettings(options);
  if (!settings.ok) return settings;
  const copied = await attempt({ code: "cannot-copy-the-module", summary: "Cannot copy the module" }, async () => {
    const present = (await readdir(options.dir)).find((name) => name !== ".terraform");
    if (present) refuse(`-from-module needs an empty folder, and this one has ${present}.`);
    await withStage(tmpdir(), async (stage) => {
      const from = await folderOf(source, options, new Client(options, settings.value), stage);
      if (join(await realpath(options.dir), sep).startsWith(join(from, sep)))
        refuse("This folder is inside the module, so the copy would hold itself.");
      const filter = (path: string) => !LEFT_BEHIND.test(basename(path));
      await cp(from, options.dir, { recursive: true, verbatimSymlinks: true, filter });
    });
  });
  return copied.ok ? ok(undefined, settings.diagnostics) : failed(copied.diagnostics);
}

async function folderOf(source: string, options: InstallOptions, client: Client, stage: string): Promise<string> {
  if (moduleSourceKind(source) === "local") {
    const path = resolve(options.dir, source);
    return isFolder(path) ? realpath(path) : refuse(`There is no folder ${source}.`);
  }
  const written = parseModuleAddress(source);
  const address = written.kind === "registry" ? (await moduleRegistries(client)(written, undefined)).address : written;
  const folder = join(stage, "package");
  const inner = await fetchPackage(address, { options, client, subject: "the module", folder, stage });
  const subdir = joinSubdirs(inner, address.subdir, written === address ? "" : written.subdir);
  return realpath(join(folder, findSubdir(folder, subdir)));
}
