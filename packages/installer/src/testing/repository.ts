import { execFileSync, spawn } from "node:child_process";
import { createServer } from "node:net";
import { project, write } from "./project.ts";
import { listen } from "./server.ts";

/** Enough to find git, and none of the user's settings. */
export const gitEnv = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };

/** Serves a repository on loopback, with one commit for each tag. */
export async function startRepository(tags: Readonly<Record<string, Readonly<Record<string, string>>>>) {
  const { dir } = project({});
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@localhost", ...args], { cwd: dir, env: gitEnv })
      .toString()
      .trim();
  git("init", "--quiet", "--initial-branch=main");
  for (const [tag, files] of Object.entries(tags)) {
    write(dir, files);
    git("add", ".");
    git("commit", "--quiet", "--message", tag);
    git("tag", tag);
  }
  const served = { connections: 0 };
  const server = createServer((socket) => {
    served.connections++;
    const daemon = spawn("git", ["daemon", "--inetd", "--export-all", `--base-path=${dir}`], { env: gitEnv });
    socket
      .on("error", () => daemon.kill())
      .pipe(daemon.stdin)
      .on("error", () => socket.destroy());
    daemon.stdout.pipe(socket);
  });
  return { url: `git://127.0.0.1:${await listen(server)}/.git`, git, served };
}
