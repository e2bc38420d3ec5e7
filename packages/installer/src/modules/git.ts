import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import type { Environment, InstallOptions } from "../options.ts";
import { CannotInstall, refuse } from "../refusal.ts";

/** Any other scheme is git's own or names a helper that the user has installed. These two would run a command or take over a pipe. */
const UNSAFE_PROTOCOLS = ["ext:", "fd:"];

/** Set when we run inside a git hook, where they would turn our commands on the user's own repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX|NAMESPACE)$/;

interface Clone {
  readonly remote: string;
  readonly ref: string | undefined;
  readonly depth: string | undefined;
  readonly sshKey: string | undefined;
}

/** Nothing that passes here can be taken for an option, by git or by the ssh that it starts. */
function readClone(url: URL): Clone {
  if (UNSAFE_PROTOCOLS.includes(url.protocol)) refuse(`A git URL cannot use "${url.protocol}".`);
  const remote = new URL(url);
  const [ref, depth, sshKey] = ["ref", "depth", "sshkey"].map((name) => {
    const value = remote.searchParams.get(name) || undefined;
    remote.searchParams.delete(name);
    return value;
  });
  const helperAddress = url.pathname.startsWith(":") ? url.pathname.slice(1) : "";
  if (
    [ref ?? "", helperAddress, percentDecode(url.hostname), percentDecode(url.username)].some((word) =>
      /^-|\0/.test(word),
    )
  ) {
    refuse('The ref, host and user of a git source cannot begin with "-".');
  }
  if (depth !== undefined && !/^\d+$/.test(depth)) refuse("The depth of a git source must be a whole number.");
  return { remote: remote.href, ref, depth: Number(depth) > 0 ? depth : undefined, sshKey };
}

function withoutSecrets(text: string, url: URL): string {
  const secrets = [url.password, url.protocol === "ssh:" ? "" : url.username].flatMap((one) => [
    one,
    percentDecode(one),
  ]);
  const plain = text.replace(/(\w:\/\/)[^\s/]*@/g, "$1").replace(/(\w:\/\/[^\s?]*)\?[^\s']*/g, "$1");
  return secrets.filter((secret) => secret.length > 3).reduce((text, secret) => text.replaceAll(secret, "***"), plain);
}

function runGit(args: readonly string[], cwd: string, env: Environment, url: URL, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = spawn("git", args, { cwd, env, signal, stdio: ["ignore", "ignore", "pipe"] });
    let complaint = "";
    child.stderr.setEncoding("utf8").on("data", (text) => {
      complaint += text;
    });
    child.on("error", (thrown: NodeJS.ErrnoException) => {
      child.stderr.destroy();
      if (child.pid === undefined)
        reject(new CannotInstall(`This source needs git, which cannot be run (${thrown.code}).`));
    });
    child.on("close", (status) => {
      const reason = signal?.aborted
        ? "It was interrupted."
        : `git ${args[0]} failed: ${withoutSecrets(complaint, url)}`;
      if (status === 0) resolve();
      else reject(new CannotInstall(reason.trim()));
    });
  });
}

/** Uses the user's own git, so that their credentials and URL rewrites apply. */
export async function cloneRepository(url: URL, folder: string, stage: string, options: InstallOptions): Promise<void> {
  const { remote, ref, depth, sshKey } = readClone(url);
  const env = Object.fromEntries(
    Object.entries(options.env ?? {}).filter(([name]) => !REPOSITORY_VARIABLES.test(name)),
  );
  if (sshKey) {
    env.PLANWALK_SSH_KEY = join(stage, "key");
    env.GIT_SSH_COMMAND = `${env.GIT_SSH_COMMAND || "ssh"} -i "$PLANWALK_SSH_KEY"`;
    // In a query, the "+" of base64 reads as a space.
    await writeFile(env.PLANWALK_SSH_KEY, Buffer.from(sshKey.replaceAll(" ", "+"), "base64"), { mode: 0o600 });
  }
  const git = (cwd: string, ...args: string[]) => runGit(args, cwd, env, url, options.signal);
  const shallow = depth ? [`--depth=${depth}`] : [];
  await git(stage, "clone", "--quiet", ...shallow, ...(depth && ref ? [`--branch=${ref}`] : []), "--", remote, folder);
  if (ref && !depth) await git(folder, "checkout", "--quiet", ref, "--");
  if (existsSync(join(folder, ".gitmodules")))
    await git(folder, "submodule", "update", "--init", "--recursive", ...shallow);
}
