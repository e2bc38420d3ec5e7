import { join } from "node:path";
import { BUILTIN_PROVIDER, type ProviderSource, parseProviderSource } from "@planwalk/addrs/internal";
import {
  type Config,
  DIALECTS,
  type ProviderRequirement,
  requiredProviders,
  satisfiesConstraints,
} from "@planwalk/configs/internal";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import { type InputValues, LogCensor } from "@planwalk/engine/internal";
import { type InstalledProvider, installedProviders, userCacheDir } from "@planwalk/installer/internal";
import { builtinProvider, type ProviderFactories, type ProviderFactory } from "@planwalk/providers/internal";
import type { State } from "@planwalk/states";
import { guardedListener } from "../edge/callbacks.ts";
import type { Operation } from "../operation.ts";
import { anySignal } from "../signals.ts";
import { dialectNameOf, dialectOf } from "./dialect.ts";
import { startOfFile } from "./folder.ts";
import { endingAfterCancel } from "./hung-provider.ts";
import { reattachedProviders } from "./reattach.ts";
import { readRemoteState } from "./remote-state.ts";
import type { Workdir } from "./workdir.ts";
import { knowing } from "./workdir.ts";

/** A state may hold objects of a provider that the configuration no longer names. */
export interface Needs {
  readonly config?: Config;
  readonly state?: State;
  /** Those that are secret are kept out of providers' logs. */
  readonly variables?: InputValues;
  /** A stack is no one module. */
  readonly ofStack?: readonly ProviderRequirement[];
}

/** By provider source. */
export type Versions = Readonly<Record<string, string>>;

export interface Providers {
  readonly sources: readonly ProviderSource[];
  readonly factories: ProviderFactories;
  readonly versions: Versions;
}

export function requirementsOf({ config, state, ofStack = [] }: Needs): readonly ProviderRequirement[] {
  const bySource = new Map(ofStack.map((requirement) => [requirement.source.text, requirement]));
  for (const { provider } of state?.resources() ?? [])
    bySource.set(provider.source.text, { source: provider.source, constraints: [] });
  for (const requirement of config ? requiredProviders(config) : []) bySource.set(requirement.source.text, requirement);
  return [...bySource.values()];
}

/** The one that the caller gave for a source. A full source wins over a bare type. */
function suppliedProvider(workdir: Workdir, source: ProviderSource): ProviderFactory | undefined {
  const supplied = new Map(Object.entries(workdir.options.providers ?? {}));
  for (const [name, factory] of supplied) {
    const named = name.includes("/")
      ? parseProviderSource(name, DIALECTS[dialectNameOf(workdir)].dialect.registry)
      : undefined;
    if (named?.ok && named.value.text === source.text) return factory;
  }
  return supplied.get(source.type);
}

/** Those that the caller has not supplied and that are not running already. */
export function toInstall(
  op: Operation,
  workdir: Workdir,
  needed: readonly ProviderRequirement[],
): ProviderRequirement[] {
  const running = op.take(reattachedProviders(workdir.env.TF_REATTACH_PROVIDERS));
  return needed.filter(({ source }) => !suppliedProvider(workdir, source) && !running.has(source.text));
}

export function versionsOf(providers: readonly InstalledProvider[]): Versions {
  return Object.fromEntries(providers.map(({ source, version }) => [source.text, version ?? "overridden"]));
}

/** Every process that these start has ended when the operation has. */
export async function openProviders(
  op: Operation,
  workdir: Workdir,
  needs: Needs,
  signal?: AbortSignal,
): Promise<Providers> {
  const cancel = anySignal(workdir.options.signal, signal);
  const requirements = requirementsOf(needs);
  const factories = new Map<string, ProviderFactory>();
  const external: ProviderRequirement[] = [];
  const running = op.take(reattachedProviders(workdir.env.TF_REATTACH_PROVIDERS));
  function own(source: ProviderSource, factory: Required<ProviderFactory>): void {
    op.atEnd(() => factory.close().then(() => []));
    factories.set(source.text, endingAfterCancel(op, source, factory, cancel));
  }

  for (const requirement of requirements) {
    const { source } = requirement;
    const supplied = suppliedProvider(workdir, source);
    const attached = running.get(source.text);
    if (supplied) factories.set(source.text, endingAfterCancel(op, source, supplied, cancel));
    else if (source.text === BUILTIN_PROVIDER.text)
      factories.set(source.text, builtin(knowing(workdir, needs.variables)));
    else if (attached) own(source, (await import("@planwalk/plugins")).attachedProvider(attached));
    else external.push(requirement);
  }

  const initCommand = needs.ofStack ? "planwalk stack init" : "planwalk init";
  const executables = external.length > 0 ? await executablesFor(op, workdir, external, initCommand) : [];
  const log = guardedListener(op, "onProviderLog", workdir.options.onProviderLog);
  const censor = log && new LogCensor(needs.config, needs.variables);
  for (const { source, executable } of executables) {
    const { pluginProvider } = await import("@planwalk/plugins");
    // The program that a script starts may change while the script does not, so its schema cannot be kept.
    const cacheDir = startOfFile(executable, 2) === "#!" ? undefined : join(userCacheDir(workdir), "schemas");
    const onLog = censor && ((line: string) => log({ source: source.text, line: censor.blank(line) }));
    const factory = pluginProvider({ source, executable, cwd: workdir.dir, env: workdir.env, cacheDir, onLog });
    own(source, censor?.watching(factory) ?? factory);
  }
  const sources = requirements.map(({ source }) => source);
  return { sources, factories: (source) => factories.get(source.text), versions: versionsOf(executables) };
}

function builtin(workdir: Workdir): ProviderFactory {
  return builtinProvider({
    randomId: () => globalThis.crypto.randomUUID(),
    readRemoteState: (request) => readRemoteState(workdir, request),
  });
}

async function executablesFor(
  op: Operation,
  workdir: Workdir,
  requirements: readonly ProviderRequirement[],
  initCommand: string,
): Promise<InstalledProvider[]> {
  const sources = requirements.map(({ source }) => source);
  const installed = op.take(await installedProviders({ ...workdir, dialect: dialectOf(op, workdir) }, sources));
  const problems: Diagnostic[] = [];
  const executables = requirements.flatMap(({ source, constraints }) => {
    const found = installed.find((provider) => provider.source.text === source.text);
    if (found && (!found.version || satisfiesConstraints(found.version, [...constraints, found.version]))) return found;
    const fact = found
      ? `is installed at ${found.version}, which does not meet "${constraints.join(", ")}"`
      : "is not installed";
    problems.push(error("A provider is missing", `${source.text} ${fact}. Run "${initCommand}".`));
    return [];
  });
  op.check(problems);
  return executables;
}
