// A network of its own with only loopback in it, since a provider that lacks its settings tries a default address.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { referenceDir } from "./locations.mjs";

/** `enter` goes before a command that is to run inside. */
export async function openNamespace() {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:${join(referenceDir, "sbin")}` };
  const holder = spawn("unshare", ["-rn", "sh", "-c", "ip link set lo up && echo ready && exec cat"], {
    env,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(holder, "exit");
  await Promise.race([
    once(holder.stdout, "data"),
    ended.then(() => Promise.reject(new Error("No network namespace could be made."))),
  ]);
  return {
    enter: ["nsenter", `--target=${holder.pid}`, "--user", "--net", "--preserve-credentials"],
    close() {
      holder.stdin.end();
      return ended;
    },
  };
}
