import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { readIfPresent } from "../folders.ts";
import { at, parseDocument } from "../network/document.ts";
import type { Environment } from "../options.ts";
import { currentPlatform, programIn } from "../providers/package.ts";
import { refuse } from "../refusal.ts";
import { homeOf, userDir } from "./locations.ts";
import { normalHost, type Settings } from "./settings.ts";

const PREFIX = "TF_TOKEN_";

function tokenInEnvironment(host: string, env: Environment): string | undefined {
  const hostIn = (name: string) => normalHost(name.slice(PREFIX.length).replaceAll("__", "-").replaceAll("_", "."));
  return Object.entries(env).find(([name, token]) => token && name.startsWith(PREFIX) && hostIn(name) === host)?.[1];
}

async function tokenFromHelper(host: string, { credentialsHelper: helper }: Settings, env: Environment) {
  if (!helper) return undefined;
  const name = `terraform-credentials-${helper.name}`;
  const user = userDir(env);
  const folders = user ? [join(user, "plugins"), join(user, "plugins", currentPlatform())] : [];
  const program = folders.map((folder) => programIn(folder, name)).find(Boolean);
  if (!program) refuse(`The credentials helper ${name} is not in the user's plugins folder.`);
  // What the helper printed is left out, since it may hold the token.
  const { stdout } = await promisify(execFile)(program, [...helper.args, "get", host], { env }).catch(() =>
    refuse(`The credentials helper ${name} failed for ${host}.`),
  );
  const token = at(parseDocument(stdout, name), "token");
  return typeof token === "string" ? token : undefined;
}

/** The environment wins over the settings, and those over a helper program. */
export async function tokenFor(host: string, settings: Settings, env: Environment): Promise<string | undefined> {
  const token =
    tokenInEnvironment(host, env) ?? settings.tokens.get(host) ?? (await tokenFromHelper(host, settings, env));
  if (token && !/^[ -~]+$/.test(token.trim())) refuse(`The token for ${host} has characters that cannot be sent.`);
  return token?.trim();
}

/** `USER:PASSWORD` from the user's `.netrc`. Its `default` entry is not used, since it would go to any host. */
export function netrcLogin({ host, hostname }: URL, env: Environment): string | undefined {
  const home = homeOf(env);
  const path = env.NETRC || (home && join(home, process.platform === "win32" ? "_netrc" : ".netrc"));
  const bytes = path ? readIfPresent(path) : undefined;
  const words =
    (bytes?.ok &&
      bytes.value
        ?.toString()
        .replace(/^\s*#.*/gm, "")
        .match(/\S+/g)) ||
    [];
  const machines: Map<string, string>[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (word === "machine" || word === "default") machines.push(new Map());
    if (word !== "default") machines.at(-1)?.set(word, words[++at] ?? "");
  }
  const machine = machines.find((one) => [host, hostname].includes(one.get("machine") ?? ""));
  return machine && `${machine.get("login") ?? ""}:${machine.get("password") ?? ""}`;
}
