import { expect } from "vitest";
import { pluginDir, testWith } from "../../../../tooling/testing/tools.mjs";
import { APPLY, gateReached, openGate, PLANWALK, start } from "../testing/process.ts";
import { project } from "../testing/project.ts";

const MAIN = `action "local_command" "ring" {
    config {
      command   = "sh"
      arguments = ["-c", "echo rung"]
    }
  }
  resource "terraform_data" "door" {
    provisioner "local-exec" { command = "touch reached; while [ -e reached ]; do sleep 0.05; done" }
    lifecycle {
      action_trigger {
        events  = [after_create]
        actions = [action.local_command.ring]
      }
    }
  }`;

testWith(["provider:local"], "after a crash, the next plan names the action that may not have run", async () => {
  const { dir } = project({ "main.tf": MAIN });
  const run = (...args) => start(process.execPath, [PLANWALK, ...args], dir);
  await run("init", `-plugin-dir=${pluginDir}`).ended;
  const apply = run(...APPLY);
  await gateReached(dir);
  apply.child.kill("SIGKILL");
  openGate(dir);
  await apply.ended;
  const { output } = await run("plan").ended;
  expect(output).toMatch(/may not have run[\s\S]*action\.local_command\.ring \(after_create of terraform_data\.door/);
  expect((await run(...APPLY, "-invoke=action.local_command.ring").ended).output).toContain(
    "action.local_command.ring: rung",
  );
});
