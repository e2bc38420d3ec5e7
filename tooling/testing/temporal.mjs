// A Temporal server on loopback, which keeps everything in memory.
import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { freePort, HOST } from "./free-port.mjs";
import { temporalPath } from "./locations.mjs";

export async function startTemporal() {
  const port = await freePort();
  const address = `${HOST}:${port}`;
  const args = ["server", "start-dev", "--headless", "--ip", HOST, "--port", String(port)];
  const server = spawn(temporalPath, args, { stdio: "ignore" });
  const ended = once(server, "exit");
  const describe = ["operator", "namespace", "describe", "--address", address, "-n", "default"];
  const answers = () => promisify(execFile)(temporalPath, describe).catch(() => false);
  while (!(await answers())) {
    if (server.exitCode !== null) throw new Error("Temporal did not start.");
    await sleep(200);
  }
  return {
    address,
    env: { PLANWALK_TEMPORAL_KEY: randomBytes(32).toString("base64") },
    async stop() {
      server.kill("SIGKILL");
      await ended;
    },
  };
}
