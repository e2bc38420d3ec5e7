// The same walk over a stack. `openStack` from @planwalk/workspace does it in one call.
import type { Diagnostic } from "@planwalk/diagnostics";
import { renderDiagnostics, renderOutputs, renderStackPlan, type Style } from "@planwalk/render";
import {
  applyStack,
  combinedPlan,
  convergeStack,
  emptyStackState,
  loadStack,
  memoryStack,
  planStack,
} from "@planwalk/stack-runtime";
import { host } from "./host.ts";

const COMPONENTS = `required_providers {
  cloud = { source = "hashicorp/cloud" }
}

provider "cloud" "main" {}

component "network" {
  source    = "./network"
  providers = { cloud = provider.cloud.main }
}

component "web" {
  for_each  = component.network.zones # not known until the network exists
  source    = "./server"
  inputs    = { zone = each.key }
  providers = { cloud = provider.cloud.main }
}

component "monitor" {
  source     = "./server"
  inputs     = { zone = "north" }
  providers  = { cloud = provider.cloud.main }
  depends_on = [component.web] # so it waits as long as those do
}

output "addresses" {
  type  = list(string)
  value = [for web in component.web : web.address]
}
`;

const MODULES = {
  "network/main.tf": `
    resource "cloud_network" "this" { name = "demo" }
    output "zones" { value = cloud_network.this.zones }`,
  "server/main.tf": `
    variable "zone" { type = string }
    resource "cloud_server" "this" { zone = var.zone }
    output "address" { value = cloud_server.this.address }`,
};

/** Plans and applies three components until none is deferred, and tells whether that worked. */
export async function showStack(print: (text: string) => void, style: Style): Promise<boolean> {
  const problems: Diagnostic[] = [];
  print(`main.tfcomponent.hcl:\n\n${COMPONENTS}`);
  const loaded = loadStack(memoryStack({ "main.tfcomponent.hcl": COMPONENTS, ...MODULES }));
  if (!loaded.ok) {
    print(renderDiagnostics(loaded.diagnostics, style));
    return false;
  }

  const stack = { config: loaded.value, host, state: emptyStackState() };
  const { status, rounds, diagnostics } = await convergeStack({
    async planRound(run) {
      const { plan, diagnostics } = await planStack({ ...stack, run });
      problems.push(...diagnostics);
      if (plan)
        print(
          `==== Stack, round ${run.round} ====\n\n${renderStackPlan({ ...plan, whole: combinedPlan(plan) }, style)}`,
        );
      return { plan, diagnostics };
    },
    async applyRound(plan) {
      const applied = await applyStack({ ...stack, plan });
      problems.push(...applied.diagnostics);
      stack.state = applied.state;
      return applied;
    },
  });
  const ending = renderDiagnostics([...problems, ...diagnostics], style) + renderOutputs(stack.state.outputs);
  print(`==== Stack ${status} after ${rounds} rounds ====\n\n${ending}`);
  return status === "complete";
}
