import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { offlineEnv } from "../../../../tooling/testing/tools.mjs";

export const PLANWALK = fileURLToPath(new URL("../../bin/planwalk.js", import.meta.url));
export const APPLY = ["apply", "-auto-approve", "-no-color"];
export const GATED = {
  "main.tf": `
    resource "terraform_data" "early" {}
    resource "terraform_data" "gate" {
      depends_on = [terraform_data.early]
      provisioner "local-exec" { command = "touch reached; while [ -e reached ]; do sleep 0.05; done" }
    }
    resource "terraform_data" "late" { depends_on = [terraform_data.gate] }`,
};

export function start(program: string, args: readonly string[], cwd: string, { detached = false, env = {} } = {}) {
  const child = spawn(program, args, {
    cwd,
    detached,
    env: { ...process.env, ...offlineEnv, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(() => void child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  return { child, output: () => output, ended: once(child, "close").then(([exit]) => ({ exit, output })) };
}

export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 50_000, interval: 20 });
export const gateReached = (dir: string) => until(() => fs.statSync(join(dir, "reached")));
export const openGate = (dir: string) => fs.rmSync(join(dir, "reached"));
