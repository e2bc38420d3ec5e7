import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseProviderSource } from "@planwalk/addrs/internal";
import { type Diagnostic, type Outcome, ok, warning } from "@planwalk/diagnostics/internal";
import { listIfPresent } from "../folders.ts";
import type { Environment, Place } from "../options.ts";
import { attempt, refuse } from "../refusal.ts";
import { defaultSettingsFile, userDir } from "./locations.ts";
import { type Method, readMethod } from "./methods.ts";
import { type Entry, entriesOf, listOf, parseSettings, textOf } from "./syntax.ts";

/** What Terraform's CLI configuration says about installing. */
export interface Settings {
  /** Absent without a `provider_installation` block. */
  readonly methods?: readonly Method[];
  /** A folder for each overridden provider, by source. */
  readonly overrides: ReadonlyMap<string, string>;
  readonly pluginCache?: string;
  /** Whether a cached package may be used although the lock file does not vouch for it. */
  readonly trustsPluginCache: boolean;
  readonly tokens: ReadonlyMap<string, string>;
  readonly credentialsHelper?: { readonly name: string; readonly args: readonly string[] };
  /** Takes the place of discovery, by host. */
  readonly services: ReadonlyMap<string, Readonly<Record<string, string>>>;
}

const KNOWN = new Set([
  ...["provider_installation", "plugin_cache_dir", "plugin_cache_may_break_dependency_lock_file"],
  ...["credentials", "credentials_helper", "host", "disable_checkpoint", "disable_checkpoint_signature"],
]);

/** As a URL spells it, so that every spelling of a host compares equal. */
export function normalHost(host: string): string {
  return URL.canParse(`https://${host}`) ? new URL(`https://${host}`).host : host;
}

function settingsFiles(dir: string, env: Environment, warnings: Diagnostic[], dialect: Place["dialect"]): string[] {
  const named = env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG;
  if (named) {
    if (existsSync(resolve(dir, named))) return [resolve(dir, named)];
    warnings.push(warning("CLI configuration not found", `The environment names ${named}, which does not exist.`));
    return [];
  }
  const folder = userDir(env);
  const listing = folder ? listIfPresent(folder) : undefined;
  const names = (listing?.ok && listing.value?.filter((name) => /\.tfrc(\.json)?$/.test(name))) || [];
  const paths = [defaultSettingsFile(env, dialect), ...names.map((name) => join(folder ?? "", name))];
  return paths.flatMap((path) => (path && existsSync(path) ? path : []));
}

function readOverride(entry: Entry, dir: string): [string, string] {
  const source = parseProviderSource(entry.name);
  if (!source.ok) refuse(`"${entry.name}" at ${entry.place} does not name a provider.`);
  return [source.value.text, resolve(dir, textOf(entry))];
}

function interpret(entries: readonly Entry[], dir: string, env: Environment): Settings {
  const all = (name: string, among = entries) => among.filter((entry) => entry.name === name);
  const inside = (name: string, among = entries) => all(name, among).flatMap(entriesOf);
  const [installation, second] = all("provider_installation");
  if (second) refuse(`There may be only one provider_installation block, and another is at ${second.place}.`);
  const ways = inside("provider_installation");
  const [helper] = inside("credentials_helper");
  const expand = (text: string) =>
    text.replace(/\$(?:(\w+)|\{(\w+)\})/g, (_, bare, braced) => env[bare ?? braced] ?? "");
  const pluginCache = env.TF_PLUGIN_CACHE_DIR || all("plugin_cache_dir").map(textOf).map(expand)[0];
  const trust = all("plugin_cache_may_break_dependency_lock_file").map(textOf);
  const servicesOf = (host: Entry) => inside("services", entriesOf(host)).map((one) => [one.name, textOf(one)]);
  const tokenOf = (host: Entry) =>
    all("token", entriesOf(host)).map((one) => [normalHost(host.name), textOf(one)] as const);
  return {
    methods: installation && ways.filter(({ name }) => name !== "dev_overrides").map(readMethod),
    overrides: new Map(inside("dev_overrides", ways).map((entry) => readOverride(entry, dir))),
    pluginCache: pluginCache ? resolve(dir, pluginCache) : undefined,
    trustsPluginCache:
      trust.includes("true") || !["", "0"].includes(env.TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE ?? ""),
    tokens: new Map(inside("credentials").flatMap(tokenOf)),
    credentialsHelper: helper && { name: helper.name, args: all("args", entriesOf(helper)).flatMap(listOf) },
    services: new Map(inside("host").map((host) => [normalHost(host.name), Object.fromEntries(servicesOf(host))])),
  };
}

/** A mistake is an error: going on without the file could ask a public registry for what a mirror should give. */
export async function readSettings({
  dir,
  env = {},
  dialect,
}: Pick<Place, "dir" | "env" | "dialect">): Promise<Outcome<Settings>> {
  const warnings: Diagnostic[] = [];
  const settings = await attempt(
    { code: "invalid-cli-configuration", summary: "Invalid CLI configuration" },
    async () => {
      const entries = settingsFiles(dir, env, warnings, dialect).flatMap((path) =>
        parseSettings(path, readFileSync(path, "utf8")),
      );
      for (const { name, place } of entries.filter(({ name }) => !KNOWN.has(name))) {
        warnings.push(warning("Unknown CLI setting", `"${name}" at ${place} has no effect.`));
      }
      return interpret(entries, dir, env);
    },
  );
  return settings.ok ? ok(settings.value, warnings) : settings;
}
