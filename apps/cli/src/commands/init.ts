import { PHRASES } from "@planwalk/render/internal";
import { backendOptions } from "../arguments/backend.ts";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { installProgress, showReady } from "../views/installing.ts";

export async function init(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const backend = backendOptions(invocation);
  if (!backend) return 1;
  const workspace = await workspaceFor(invocation);
  const versions = await workspace.init({
    ...operationOptions(invocation),
    fromModule: flags.text("from-module") || undefined,
    testDirectory: flags.text("test-directory"),
    pluginDirs: flags.all("plugin-dir"),
    upgrade: flags.isOn("upgrade"),
    modules: !flags.isOff("get"),
    lockFile: flags.text("lockfile") === "readonly" ? "readonly" : undefined,
    onProgress: installProgress(view),
    ...backend,
  });
  const message = `This folder ${PHRASES.initialized}${view.givesHints ? ', and is ready for "planwalk plan"' : ""}.`;
  return view.conclude(versions, (versions) => showReady(view, versions, message));
}

export async function get(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const workspace = await workspaceFor(invocation);
  const options = { ...operationOptions(invocation), upgrade: flags.isOn("update"), onProgress: installProgress(view) };
  return view.report(
    (await workspace.getModules({ ...options, testDirectory: flags.text("test-directory") })).diagnostics,
  );
}
