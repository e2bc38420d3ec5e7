import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { installProgress } from "../views/installing.ts";

function platformOptions(invocation: Invocation) {
  const { flags, view } = invocation;
  return {
    ...operationOptions(invocation),
    testDirectory: flags.text("test-directory"),
    platforms: flags.all("platform"),
    onProgress: installProgress(view),
  };
}

export async function lock(invocation: Invocation): Promise<number> {
  const { args, flags, view } = invocation;
  const workspace = await workspaceFor(invocation);
  const mirrors = { folderMirror: flags.text("fs-mirror"), networkMirror: flags.text("net-mirror") };
  const locked = await workspace.lockProviders({ ...platformOptions(invocation), ...mirrors, sources: args });
  return view.conclude(locked, (versions) => {
    for (const [source, version] of Object.entries(versions)) view.line(`Locked ${source} ${version}`);
  });
}

export async function mirror(invocation: Invocation): Promise<number> {
  const {
    args: [target = ""],
    flags,
    view,
  } = invocation;
  const workspace = await workspaceFor(invocation);
  const options = { ...platformOptions(invocation), usesLockFile: !flags.isOff("lock-file") };
  return view.conclude(await workspace.mirrorProviders(target, options), (versions) => {
    for (const [source, version] of Object.entries(versions)) view.line(`Mirrored ${source} ${version}`);
  });
}
