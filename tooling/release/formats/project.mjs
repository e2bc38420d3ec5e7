// A temporary folder in which the built command runs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { offlineEnv } from "../../testing/locations.mjs";
import { run } from "../programs.mjs";
import { commandPackage } from "../repository.mjs";

const launcher = join(commandPackage().dir, "bin/planwalk.js");

/** A provisioner at which `crash` finds the command waiting. */
export const HALT = `provisioner "local-exec" { command = "touch halted && sleep 20" }`;

export async function inProject(use) {
  const dir = mkdtempSync(join(tmpdir(), "planwalk-sample-"));
  const path = (name) => join(dir, name);

  function write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), text);
    }
  }

  async function crash(...args) {
    const env = { ...process.env, ...offlineEnv };
    const child = spawn(process.execPath, [launcher, ...args], { cwd: dir, env, stdio: "ignore", detached: true });
    const exit = once(child, "exit");
    while (!existsSync(path("halted"))) {
      if (child.exitCode !== null) throw new Error("The command ended before its provisioner ran.");
      await setTimeout(5);
    }
    process.kill(-child.pid, "SIGKILL");
    await exit;
    rmSync(path("halted"));
  }

  const planwalk = (...args) => run(process.execPath, [launcher, ...args], { cwd: dir, env: offlineEnv });
  try {
    return await use({ dir, write, read: (name) => readFileSync(path(name), "utf8"), planwalk, crash });
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
