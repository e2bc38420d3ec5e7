import { execFile } from "node:child_process";
import { join } from "node:path";
import { readManifest, root } from "./repository.mjs";

/** npm hands its settings to a script, and those of the outer command (`--global`, say) must not steer an inner one. */
const OUTER_SETTING =
  /^npm_config_(global|location|prefix|local_prefix|omit|include|production|dry_run|force|user_agent)$/i;

/** Gives the program's standard output. If it fails, the error holds all that it printed. */
export function run(program, args, { cwd = root, env = {} } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name));
  const options = {
    cwd,
    env: { ...Object.fromEntries(inherited), FORCE_COLOR: "0", ...env },
    maxBuffer: 2 ** 26,
    // On Windows these two are batch files.
    shell: process.platform === "win32" && /^np[mx]$/.test(program),
  };
  return new Promise((resolve, reject) => {
    execFile(program, args, options, (error, stdout) =>
      error ? reject(Object.assign(new Error(`${error.message}\n${stdout}`), { status: error.code })) : resolve(stdout),
    );
  });
}

/** The pinned pnpm, which need not be installed. */
export const pnpm = (args, options) =>
  run("npx", ["--yes", "--prefer-offline", readManifest(root).packageManager, ...args], options);

/** A development tool of the repository. */
export const tool = (name, args, options) => run(join(root, "node_modules/.bin", name), args, options);
