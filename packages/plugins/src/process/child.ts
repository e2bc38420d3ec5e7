import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import { describeExit } from "../failure.ts";
import { ignoringHangUpsWithInput } from "./programs.ts";
import { StderrTail } from "./stderr-tail.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A plugin's process. It does not keep this program alive, and it does not outlive it. */
export interface Child {
  readonly stdout: Readable;
  /** Where its socket belongs, and which no other user can enter. Windows has none. */
  readonly folder: string | undefined;
  /** Says how the process ended, once it has and its socket is gone. */
  readonly ended: Promise<string>;
  readonly stderr: StderrTail;
  kill(): void;
}

/** A socket's path may have about a hundred bytes, and the folder and the plugin add thirty. */
const LONGEST_TEMPORARY_PATH = 64;

/** How long the last words of a process may take to arrive, when something that it started holds the pipe open. */
const PIPE_GRACE = 250;

/**
 * Providers ignore a lost client, and no handler of ours runs after SIGKILL. So a shell waits on a pipe from us:
 * a line dismisses it, and the end of the pipe without a line means that we are gone.
 */
const GUARD = 'read -r _ || { kill -9 "$1"; for f in "$2"/*; do [ -S "$f" ] && rm -f "$f"; done; rmdir "$2"; }';

export async function spawnChild(
  executable: string,
  cwd: string,
  env: Environment,
  onLog?: (line: string) => void,
): Promise<Child> {
  const { spawn } = await import("node:child_process");
  const readline = onLog && (await import("node:readline"));
  const folder = process.platform === "win32" ? undefined : socketFolder(env);
  const removeFolder = () => folder && removeSocketFolder(folder);
  let child: ChildProcess & { stdout: Readable; stderr: Readable };
  try {
    child = spawn(...ignoringHangUpsWithInput(executable, cwd, env), {
      cwd,
      // Before go-plugin 1.5, a provider puts its socket in the temporary folder.
      env: folder ? { ...env, PLUGIN_UNIX_SOCKET_DIR: folder, TMPDIR: folder } : env,
      // A credential helper that the provider starts may ask for a code.
      stdio: ["inherit", "pipe", "pipe"],
      windowsHide: true,
    });
    await once(child, "spawn");
  } catch (thrown) {
    removeFolder();
    throw thrown;
  }

  // Windows needs no guard: Node puts its children in a job that ends with it.
  if (folder) {
    const guard = spawn("/bin/sh", ["-c", GUARD, "planwalk-guard", String(child.pid), folder], {
      env: { PATH: "/usr/bin:/bin" },
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
    });
    // Where there is no shell, as in a minimal container, providers still run.
    guard.on("error", () => {});
    guard.once("spawn", () => {
      guard.stdin.on("error", () => {});
      child.once("exit", () => guard.stdin.end("\n"));
      unref(guard);
    });
  }

  const stderr = new StderrTail();
  child.stderr.on("data", (chunk: Buffer) => stderr.add(chunk));
  if (onLog) readline?.createInterface({ input: child.stderr }).on("line", onLog);
  unref(child);
  const ended = endOf(child).finally(removeFolder);
  return {
    stdout: child.stdout,
    folder,
    stderr,
    ended,
    kill() {
      child.ref();
      child.kill("SIGKILL");
    },
  };
}

/** Only its owner can enter the folder, which is what makes a socket without TLS safe. */
function socketFolder({ TMPDIR }: Environment): string {
  const fits = TMPDIR?.startsWith("/") && Buffer.byteLength(TMPDIR) <= LONGEST_TEMPORARY_PATH && existsSync(TMPDIR);
  return mkdtempSync(`${fits ? TMPDIR : "/tmp"}/planwalk-`);
}

/** Temporary files that the provider has left stay, as they would in the shared folder: the state may name them. */
function removeSocketFolder(folder: string): void {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isSocket()) rmSync(`${folder}/${entry.name}`);
    rmdirSync(folder);
  } catch {
    // It is not empty, or is gone already.
  }
}

function unref(child: ChildProcess): void {
  child.unref();
  for (const pipe of child.stdio) (pipe as Socket | null)?.unref();
}

function endOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve) => {
    child.once("exit", (status, signal) => {
      const timer = setTimeout(() => {
        for (const pipe of child.stdio) pipe?.destroy();
      }, PIPE_GRACE);
      child.once("close", () => {
        clearTimeout(timer);
        resolve(describeExit(status, signal));
      });
    });
  });
}
