import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isConfigFile, loadModuleAlone } from "@planwalk/configs/internal";
import { allOf } from "@planwalk/diagnostics/internal";
import { configurationJson, singleModuleJson } from "@planwalk/plans/internal";
import { readText } from "../arguments/input-file.ts";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";

/** `show -json -config` and `show -json -module=DIR`. */
export async function showConfiguration(invocation: Invocation): Promise<number> {
  const { args, flags, view } = invocation;
  const folder = flags.text("module");
  if (!flags.isOn("json") || args.length > 0 || (folder !== undefined && flags.isOn("config-json")))
    return view.fail("Conflicting flags", "Either -config or -module goes with -json, and with no file.");
  if (folder !== undefined) return showModule(invocation, folder);
  const workspace = await workspaceFor(invocation);
  const options = operationOptions(invocation);
  const config = view.take(await workspace.configuration(options));
  const schemas = config && view.take(await workspace.providerSchemas(options));
  if (!config || !schemas) return 1;
  view.document(configurationJson(config, (provider, { mode, type }) => schemas.get(provider.text)?.[mode].get(type)));
  return 0;
}

async function showModule(invocation: Invocation, folder: string): Promise<number> {
  const { dir, env, view } = invocation;
  const path = resolve(dir, folder);
  const names = statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(path).filter(isConfigFile).sort()
    : [];
  if (names.length === 0) return view.fail("No configuration", `There is no module in "${folder}".`);
  const files = allOf(await Promise.all(names.map((name) => readText(invocation, join(folder, name)))));
  if (!files) return 1;
  const config = loadModuleAlone(files, env.PLANWALK_DIALECT === "terraform" ? "terraform" : "opentofu");
  return view.conclude(config, (alone) => view.document(singleModuleJson(alone)));
}
