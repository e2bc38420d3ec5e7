import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { BadSetting, type Environment } from "../settings/kind.ts";

/** A file of libpq's in the user's home, if it is there. */
export function userFile(env: Environment, ...path: readonly string[]): string | undefined {
  const file = env.HOME && join(env.HOME, ...path);
  return file && existsSync(file) ? file : undefined;
}

/** The parameters under `[NAME]`, in the user's service file or else the system's. */
export function serviceOf(name: string, env: Environment): (readonly [string, string])[] {
  const files = [
    env.PGSERVICEFILE || userFile(env, ".pg_service.conf"),
    env.PGSYSCONFDIR && join(env.PGSYSCONFDIR, "pg_service.conf"),
  ];
  for (const file of files) {
    const sections = file && existsSync(file) ? readFileSync(file, "utf8").split(/^\s*\[/m) : [];
    const section = sections.find((text) => text.startsWith(`${name}]`));
    if (section)
      return Array.from(section.matchAll(/^\s*(\w+)=(.*)/gm), ([, key = "", value = ""]) => [key, value.trim()]);
  }
  throw new BadSetting("conn_str", "names a service that is in no service file");
}

/** From the first line `HOST:PORT:DATABASE:USER:PASSWORD` that matches. As in libpq, a file that others can read is not used. */
export function passwordIn(file: string | undefined, wanted: readonly string[]): string | undefined {
  const stats = file ? statSync(file, { throwIfNoEntry: false }) : undefined;
  if (!file || !stats || (process.platform !== "win32" && (stats.mode & 0o077) !== 0)) return undefined;
  const plain = (field: string) => field.replace(/\\(.)/g, "$1");
  for (const line of readFileSync(file, "utf8").split(/\r?\n/)) {
    const fields = Array.from(`${line}:`.matchAll(/((?:[^:\\]|\\.)*):/gy), ([, field = ""]) => field);
    const matches = wanted.every((one, at) => fields[at] === "*" || plain(fields[at] ?? "") === one);
    if (matches && fields[4] !== undefined) return plain(fields[4]);
  }
  return undefined;
}
