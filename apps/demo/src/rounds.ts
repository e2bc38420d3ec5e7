// The whole plan walk, wired by hand. `openWorkspace` from @planwalk/workspace does the same in one call.
import { loadConfig, memorySource } from "@planwalk/configs";
import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import { apply, converge, plan } from "@planwalk/engine";
import { renderDiagnostics, renderOutputs, renderPlan, type Style } from "@planwalk/render";
import { State } from "@planwalk/states";
import { host } from "./host.ts";

const MAIN_TF = `resource "cloud_network" "main" {
  name = "demo"
}

resource "cloud_server" "web" {
  for_each = cloud_network.main.zones # not known until the network exists
  zone     = each.key
}

output "addresses" {
  value = [for server in cloud_server.web : server.address]
}
`;

/** Plans and applies until nothing is deferred, and tells whether that worked. */
export async function showRounds(print: (text: string) => void, style: Style): Promise<boolean> {
  const shown = <Result extends { diagnostics: readonly Diagnostic[] }>(result: Result): Result => {
    if (result.diagnostics.length > 0) print(renderDiagnostics(result.diagnostics, style));
    return result;
  };

  print(`main.tf:\n\n${MAIN_TF}`);
  const { config, diagnostics } = shown(loadConfig(memorySource({ "main.tf": MAIN_TF })));
  if (hasErrors(diagnostics)) return false;

  let state = new State();
  const { status, rounds } = shown(
    await converge({
      async planRound(run) {
        const planned = shown(await plan({ config, host, state, run }));
        if (planned.plan) print(`== Round ${run.round} ==\n\n${renderPlan(planned.plan, style)}`);
        return planned;
      },
      async applyRound(approved) {
        const applied = shown(await apply({ config, host, plan: approved }));
        state = applied.state;
        return applied;
      },
    }),
  );
  print(`== ${status} after ${rounds} rounds ==\n\n${renderOutputs(state.outputs)}`);
  return status === "complete";
}
