// Runs a Terraform-compatible command line in a scratch folder, with no network use.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { offlineEnv, pluginDir, terraformPath, tofuPath } from "../../testing/locations.mjs";

export const terraform = [terraformPath];
const tofu = [tofuPath];
export const isOpenTofu = (file) => /[/\\]opentofu[/\\][^/\\]+$/.test(file);
/** The tool that a case is recorded from, and takes turns with. */
export const referenceFor = (file) => (isOpenTofu(file) ? tofu : terraform);
export const planwalk = [
  process.execPath,
  fileURLToPath(new URL("../../../apps/cli/bin/planwalk.js", import.meta.url)),
];

// Without the providers, the scratch folder stands in for an empty mirror, so that `init` never asks a registry.
export const initArgs = ["init", "-input=false", "-no-color", `-plugin-dir=${existsSync(pluginDir) ? pluginDir : "."}`];

export function run(command, args, { cwd, env = {}, timeout = 180_000 }) {
  return new Promise((resolve, reject) => {
    const child = spawn(command[0], [...command.slice(1), ...args], {
      cwd,
      env: { ...process.env, ...offlineEnv, ...env },
      stdio: ["ignore", "pipe", "pipe"],
      timeout,
      killSignal: "SIGKILL",
    });
    const result = { stdout: "", stderr: "" };
    child.stdout.setEncoding("utf8").on("data", (text) => (result.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (result.stderr += text));
    child.on("error", reject);
    child.on("close", (code, signal) => resolve({ ...result, exit: code ?? signal }));
  });
}

export async function inScratchDir(work) {
  const dir = await mkdtemp(join(tmpdir(), "conformance-"));
  try {
    return await work(dir);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

/** JSON.parse, but a number too long for a double becomes the string "number:DIGITS". */
export function parseJson(text) {
  const token = /"(?:[^"\\]+|\\.)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
  return JSON.parse(text.replace(token, (t) => (t[0] === '"' || t.length <= 15 ? t : `"number:${t}"`)));
}

/** The events in the output of a command run with -json. */
export function eventsIn(stdout) {
  return stdout
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
}

export function diagnosticsIn(stdout) {
  return eventsIn(stdout).flatMap((event) => (event.type === "diagnostic" ? event.diagnostic : []));
}
