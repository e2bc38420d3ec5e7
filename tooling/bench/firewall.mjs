// Stands in for the command, with a provider in the same process. Real providers take quadratic time over a large set of
// blocks, which would hide whether Planwalk does.
import { defineProvider, openWorkspace } from "../../packages/workspace/dist/index.js";

const rule = { nesting: "set", schema: { port: { type: "number" }, action: { type: "string" } } };
const firewall = defineProvider({ resources: { firewall_policy: { schema: { rule }, create() {}, update() {} } } });

const command = process.argv[2];
if (command !== "init") {
  const workspace = await openWorkspace({ dir: ".", providers: { firewall } });
  const { diagnostics } = await (command === "apply" ? workspace.converge() : workspace.plan());
  for (const { summary, detail } of diagnostics) console.error(`${summary}: ${detail}`);
  process.exitCode = diagnostics.length > 0 ? 1 : 0;
}
