// Applies 200 components, each of which waits for its provider, on one worker and then on four. It fails unless four are three
// times as fast. Run it after a build: node tooling/bench/workers.mjs
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { initArgs, inScratchDir, planwalk, run } from "../conformance/lib/cli.mjs";
import { startTemporal } from "../testing/temporal.mjs";

const [COMPONENTS, SECONDS, PARALLELISM, GOAL] = [200, 10, 10, 3];

const STACK = `
required_providers { time = { source = "hashicorp/time" } }
provider "time" "main" {}
component "site" {
  for_each  = toset([for n in range(${COMPONENTS}) : "site-\${n}"])
  source    = "./site"
  providers = { time = provider.time.main }
}`;

async function measure(cwd, count, { address, env }) {
  const flags = [`-temporal=${address}`, `-parallelism=${PARALLELISM}`];
  async function stack(...args) {
    const { exit, stderr } = await run(planwalk, ["stack", ...args], { cwd, env, timeout: 900_000 });
    if (exit !== 0) throw new Error(`stack ${args[0]} ended with ${exit}: ${stderr}`);
  }
  await mkdir(join(cwd, "site"));
  await writeFile(join(cwd, "main.tfcomponent.hcl"), STACK);
  await writeFile(join(cwd, "site/main.tf"), `resource "time_sleep" "server" { create_duration = "${SECONDS}s" }`);
  await stack(...initArgs);
  const [node, ...cli] = planwalk;
  const workers = Array.from({ length: count }, () =>
    spawn(node, [...cli, "stack", "worker", ...flags], {
      cwd,
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "inherit"],
    }),
  );
  try {
    await Promise.all(workers.map(({ stdout }) => once(stdout.resume(), "data")));
    const start = performance.now();
    await stack("apply", "-auto-approve", ...flags);
    return (performance.now() - start) / 1000;
  } finally {
    await Promise.all(workers.map((worker) => worker.kill() && once(worker, "exit")));
  }
}

const temporal = await startTemporal();
try {
  const one = await inScratchDir((dir) => measure(dir, 1, temporal));
  const four = await inScratchDir((dir) => measure(dir, 4, temporal));
  console.log(`one worker ${one.toFixed(0)} s, four ${four.toFixed(0)} s: ${(one / four).toFixed(1)}x, goal ${GOAL}x`);
  process.exitCode = one / four >= GOAL ? 0 : 1;
} finally {
  await temporal.stop();
}
