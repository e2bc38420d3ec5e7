import { accessSync, constants, statSync } from "node:fs";
import { resolve } from "node:path";

const SYSTEM_PATH = "/usr/bin:/bin";
const IGNORING_HANG_UPS = 'trap "" HUP; exec "$@"';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function findProgram(name: string, cwd: string, path = SYSTEM_PATH): string | undefined {
  return (name.includes("/") ? [""] : path.split(":")).map((folder) => resolve(cwd, folder, name)).find(isProgram);
}

/** One of POSIX's own programs. A minimal container may have none. */
export function systemProgram(name: string): string | undefined {
  return findProgram(name, "/", `${SYSTEM_PATH}:${process.env.PATH ?? ""}`);
}

/**
 * The command that runs a program so that a hang-up does not end it. Node can only detach a child, which would also take
 * away the terminal on which it may ask for a password. What cannot be run is left as it is, to fail in the usual way.
 */
export function ignoringHangUps(
  program: string,
  args: readonly string[],
  cwd: string,
  env: { readonly PATH?: string | undefined },
): [program: string, args: readonly string[]] {
  const found = process.platform === "win32" ? undefined : findProgram(program, cwd, env.PATH);
  if (!found) return [program, args];
  // The `nohup` of macOS fails outside a login at the console, and Debian's `sh` drops variables such as TF_VAR_a-b.
  if (process.platform === "darwin") return ["/bin/sh", ["-c", IGNORING_HANG_UPS, "sh", found, ...args]];
  const nohup = systemProgram("nohup");
  return nohup ? [nohup, [found, ...args]] : [program, args];
}

/** The same for a program that gets our standard input, which `nohup` would take away if it is a terminal. */
export function ignoringHangUpsWithInput(
  program: string,
  cwd: string,
  env: { readonly PATH?: string | undefined },
): [program: string, args: readonly string[]] {
  const hasTerminal = process.platform !== "win32" && process.getBuiltinModule("node:tty").isatty(0);
  const found = hasTerminal && findProgram(program, cwd, env.PATH);
  if (!found) return ignoringHangUps(program, [], cwd, env);
  // bash keeps every variable, and with -p reads no start-up file.
  const bash = systemProgram("bash");
  return [bash ?? "/bin/sh", [...(bash ? ["-p"] : []), "-c", IGNORING_HANG_UPS, "sh", found]];
}
