import { renderGraph } from "@planwalk/render";
import { backendOptions } from "../../arguments/backend.ts";
import { stackFor } from "../../arguments/options.ts";
import type { Invocation } from "../../command.ts";
import { installProgress, showReady } from "../../views/installing.ts";
import { showValidation } from "../validate.ts";

export async function init(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const backend = backendOptions(invocation);
  if (!backend) return 1;
  const { backendConfig, onBackendChange } = backend;
  const installed = await (await stackFor(invocation)).init({
    backend: flags.text("backend-type") === "false" ? undefined : flags.text("backend-type"),
    backendConfig,
    onBackendChange,
    onProgress: installProgress(view),
    lockFile: flags.text("lockfile") === "readonly" ? "readonly" : undefined,
    pluginDirs: flags.all("plugin-dir"),
    upgrade: flags.isOn("upgrade"),
  });
  return view.conclude(installed, (versions) => showReady(view, versions, "This stack is ready."));
}

export async function validate(invocation: Invocation): Promise<number> {
  return showValidation(invocation, await (await stackFor(invocation)).validate());
}

export async function graph(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const drawn = await (await stackFor(invocation)).graph();
  return view.conclude(drawn, (one) =>
    view.rendered(renderGraph(one, flags.text("format") === "mermaid" ? "mermaid" : "dot")),
  );
}
