import { FAILED } from "@planwalk/diagnostics/internal";
import { renderGraph } from "@planwalk/render";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";

export async function graph(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const workspace = await workspaceFor(invocation);
  const path = flags.text("plan");
  const plan = path === undefined ? undefined : view.take(await workspace.loadPlan(path));
  if (plan === FAILED) return 1;
  const format = flags.text("format") === "mermaid" ? "mermaid" : "dot";
  const drawn = await workspace.graph({ ...operationOptions(invocation), plan });
  return view.conclude(drawn, (graph) => view.rendered(renderGraph(graph, format)));
}
