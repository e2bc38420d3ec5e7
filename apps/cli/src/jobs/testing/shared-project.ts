// A folder whose state is on a server, worked in by Terraform or by the built command line.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { initArgs } from "../../../../../tooling/conformance/lib/cli.mjs";
import { startMoto } from "../../../../../tooling/testing/moto.mjs";
import { startPostgres } from "../../../../../tooling/testing/postgres.mjs";
import { startStateServer } from "../../../../../tooling/testing/state-server.mjs";
import { offlineEnv } from "../../../../../tooling/testing/tools.mjs";

export type Settings = Readonly<Record<string, unknown>>;

/** Each starts a server for the running test, and gives the settings that lead to it. */
export const SERVERS = {
  async http(): Promise<Settings> {
    const server = await startStateServer();
    onTestFinished(server.stop);
    return server.settingsFor("/app");
  },
  async pg(): Promise<Settings> {
    const server = await startPostgres();
    onTestFinished(server.stop);
    return { conn_str: server.url };
  },
  async s3(): Promise<Settings> {
    const server = await startMoto();
    onTestFinished(server.stop);
    return { ...server.settings, key: "team/app.tfstate", use_lockfile: true };
  },
};

export const TOOLS_FOR = { http: [], pg: ["postgres"], s3: ["moto"] };

export function assignments(settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`)
    .join("");
}

export function folderWith(files: Readonly<Record<string, string>>): string {
  const dir = mkdtempSync(join(tmpdir(), "job-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  return dir;
}

export function user([program = "", ...leading]: readonly string[], cwd: string, more = {}) {
  // Nothing is inherited, so that only the settings can choose a server or an account.
  const env = { PATH: process.env.PATH, HOME: cwd, ...offlineEnv, AWS_CONFIG_FILE: devNull, ...more };

  function start(line: string, { detached = false } = {}) {
    const args = line.split(" ").flatMap((word) => (word === "init" && line.startsWith(word) ? initArgs : word));
    const child = spawn(program, [...leading, ...args], { cwd, env, detached, stdio: ["ignore", "pipe", "pipe"] });
    let printed = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (printed += chunk));
    return { child, ended: once(child, "close").then(([exit]) => ({ exit, printed })) };
  }

  async function does(line: string, expected = 0): Promise<string> {
    const { exit, printed } = await start(line).ended;
    expect(exit, `${line}\n${printed}`).toBe(expected);
    return printed;
  }

  /** Runs `work` while `line` waits for the file "hold" to go, having made the file "reached". */
  async function whileIn(line: string, work: (kill: () => void) => Promise<void>): Promise<number | null> {
    rmSync(join(cwd, "reached"), { force: true });
    writeFileSync(join(cwd, "hold"), "");
    const { child, ended } = start(line);
    try {
      let early: string | undefined;
      ended.then(({ printed }) => (early = printed));
      await expect.poll(() => early !== undefined || existsSync(join(cwd, "reached")), { timeout: 60_000 }).toBe(true);
      expect(early, `${line} ended too soon`).toBeUndefined();
      await work(() => child.kill("SIGKILL"));
    } finally {
      rmSync(join(cwd, "hold"));
    }
    return (await ended).exit;
  }

  return { start, does, whileIn };
}
