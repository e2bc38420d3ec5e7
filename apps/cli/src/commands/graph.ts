import { FAILED } from "@planwalk/diagnostics/internal";
import { type Graph, renderGraph } from "@planwalk/render";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";

export async function graph(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const path = flags.text("plan");
  const type = flags.text("type");
  if (type !== undefined && (type === "apply") !== (path !== undefined))
    return view.fail(
      "Conflicting flags",
      "-type=apply draws the saved plan that -plan names, and the other types draw none.",
    );
  const workspace = await workspaceFor(invocation);
  const plan = path === undefined ? undefined : view.take(await workspace.loadPlan(path));
  if (plan === FAILED) return 1;
  const format = flags.text("format") === "mermaid" ? "mermaid" : "dot";
  const drawn = await workspace.graph({ ...operationOptions(invocation), plan });
  return view.conclude(drawn, (graph) =>
    view.rendered(renderGraph(type === "plan-destroy" ? inDestroyOrder(graph) : graph, format)),
  );
}

/** A block's end waits for that of its dependents. */
function inDestroyOrder({ nodes, edges }: Graph): Graph {
  return { nodes, edges: edges.map(({ from, to }) => ({ from: to, to: from })) };
}
