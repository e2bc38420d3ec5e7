import { backendOptions } from "../arguments/backend.ts";
import { runOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";

export async function init(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const backend = backendOptions(invocation);
  if (!backend) return 1;
  const workspace = await workspaceFor(invocation);
  const versions = await workspace.init({
    ...runOptions(invocation),
    pluginDirs: flags.all("plugin-dir"),
    ...backend,
  });
  return view.conclude(versions, (versions) => {
    for (const [source, version] of Object.entries(versions)) {
      view.line(`Using ${source} ${version}`);
      view.event("log", `Using ${source} ${version}`);
    }
    const message = 'This folder is ready for "planwalk plan".';
    view.line(message, "success");
    view.event("init_output", message, { message_code: "output_init_success_message" });
  });
}
