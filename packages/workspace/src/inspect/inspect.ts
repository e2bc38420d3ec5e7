import { BUILTIN_PROVIDER } from "@planwalk/addrs";
import { DEFAULT_WORKSPACE } from "@planwalk/backends/internal";
import { type Config, type ConfigSource, loadConfig, memorySource } from "@planwalk/configs";
import { type Diagnostic, error, hasErrors } from "@planwalk/diagnostics";
import { inspect as inspectConfig } from "@planwalk/engine";
import {
  dataSupply,
  type EvaluatedExpression,
  evaluateInRoot,
  type Place,
  type PlainObject,
  rootOutputs,
  UNKNOWN,
  unusedData,
} from "@planwalk/eval/internal";
import type { WatchedLimits } from "@planwalk/hcl/internal";
import { diskSource, type Manifest, manifestPath, readManifest } from "@planwalk/installer/internal";
import { builtinProvider, savedSchemas } from "@planwalk/providers/internal";
import type { ProviderSchema } from "@planwalk/schema";
import { checkArguments, having, text } from "../edge/expect.ts";
import { INSPECT } from "../edge/signatures.ts";
import { veiledDiagnostic } from "../edge/veil.ts";
import { type Operation, runOperation } from "../operation.ts";
import { occasionalPause } from "../signals.ts";
import type { Assignments } from "../variables/sources.ts";
import { valueFor } from "../variables/values.ts";
import { languageOf } from "../workdir/configuration.ts";
import { functionHostOf } from "../workdir/host.ts";
import { selectionFileOf } from "../workdir/selection.ts";
import { type Workdir, workdirOf } from "../workdir/workdir.ts";
import { Confinement } from "./confinement.ts";
import { DeferredInstances, InspectedInstance } from "./instance.ts";
import { type InspectedModule, ModuleCalls, type PackagePlace, packagePlace } from "./modules.ts";
import type { InspectOptions } from "./options.ts";
import { Stopwatch } from "./stopwatch.ts";
import { assignmentsFor, usableValues } from "./variables.ts";

/** The instances that `inspect` found. */
export interface Inspection {
  /** False if there is an error among the diagnostics. The lists may then lack something. */
  readonly ok: boolean;
  /** In address order, as `deferred` is. */
  readonly instances: readonly InspectedInstance[];
  readonly deferred: readonly DeferredInstances[];
  /** Of the root module. */
  readonly outputs: PlainObject;
  /** In address order. */
  readonly modules: readonly InspectedModule[];
  readonly diagnostics: readonly Diagnostic[];
  /** Any expression, as if it were written in the root module. */
  evaluate(expression: string): Promise<EvaluatedExpression>;
  /** The same place in the module's own repository. Nothing if it is not in a downloaded module. */
  inPackage(place: Place): PackagePlace | undefined;
}

/** Evaluates a configuration without providers, credentials or state. It runs nothing, and reads only under its roots. */
export async function inspect(dir: string, options: InspectOptions = {}): Promise<Inspection> {
  checkArguments("inspect", INSPECT, [dir, options]);
  const watch = new Stopwatch(options);
  const { finished, diagnostics } = await watch.time(() =>
    runOperation((op) => inspectFolder(op, dir, options, watch)),
  );
  const { found, modules = [], inPackage, refusals = new Set<string>() } = finished?.value ?? {};

  const all = new Map<string, InspectedInstance>();
  const instances = found?.instances.map((one) => new InspectedInstance(one, all)) ?? [];
  const deferred = found?.deferred.map((one) => new DeferredInstances(one, all)) ?? [];
  for (const instance of [...instances, ...deferred]) all.set(instance.address, instance);
  return {
    ok: !hasErrors(diagnostics),
    instances,
    deferred,
    outputs: rootOutputs(found?.root),
    modules,
    diagnostics,
    async evaluate(expression) {
      refusals.clear();
      const result = await watch.time(() => evaluateInRoot(found?.root, expression, diagnostics));
      const caught = caughtRefusals(refusals, result.diagnostics);
      const told = [...result.diagnostics, ...caught].map(veiledDiagnostic);
      return { ...(caught.length > 0 ? { ok: false, value: UNKNOWN } : result), diagnostics: told };
    },
    inPackage(place) {
      checkArguments("inPackage", [["place", having({ file: text })]], [place]);
      return inPackage?.(place);
    },
  };
}

async function inspectFolder(op: Operation, dir: string, options: InspectOptions, { isOver }: Stopwatch) {
  const { files, dialect, env = {}, startDir, limits, signal, timeout } = options;
  const open = workdirOf({ dir, files, dialect, env, startDir, limits });
  op.check(open.limits.diagnostics);
  const stopWhen = signal || timeout !== undefined ? isOver : undefined;
  const values: WatchedLimits = { ...open.limits.values, mustStop: stopWhen };
  const roots = [open.dir, ...(env.TF_DATA_DIR ? [open.dataDir] : []), ...(options.roots ?? [])];
  const { workdir, source, refusals } = confine({ ...open, limits: { ...open.limits, values } }, roots);
  const assignments = assignmentsFor(open, roots, options);
  const calls = new ModuleCalls(source);
  const config = loadAsFarAsPossible(op, workdir, calls, assignments);
  const schemas = await schemasFrom(op, options.schema);

  const found = await inspectConfig({
    config,
    variables: usableValues(op, assignments, config.root.module.variables),
    schemas: ({ text }) => schemas.get(text),
    data: dataSupply(options.data),
    functionHost: functionHostOf(workdir),
    surroundings: { cwd: startDir ?? workdir.dir, workspace: workspaceName(open, roots) },
    limits: values,
    stopWhen,
    pause: signal && occasionalPause(),
  });
  op.report([...found.diagnostics, ...unusedData(config, options.data)]);
  op.report(caughtRefusals(refusals, op.diagnostics));
  const installed = downloadedModules(open, roots);
  const inPackage = (place: Place) => packagePlace(open, installed, place);
  return { found, modules: calls.list(installed), inPackage, refusals };
}

/** A list that cannot be read has been reported by the first call that needed it. */
function downloadedModules(workdir: Workdir, roots: readonly string[]): Manifest {
  const mayRead = !workdir.options.files && !new Confinement(roots).refusal(manifestPath(workdir));
  const manifest = mayRead ? readManifest(workdir) : undefined;
  return manifest?.ok ? manifest.value : new Map();
}

/** `refusals` fills with the reasons that functions were given for not reading a file. */
function confine(workdir: Workdir, roots: readonly string[]) {
  const refusals = new Set<string>();
  if (workdir.options.files) return { workdir, source: memorySource(workdir.options.files), refusals };
  const confinement = new Confinement(roots);
  const folder = confinement.folder(workdir.dir, (reason) => {
    refusals.add(reason);
    throw new Error(reason);
  });
  const source = diskSource(workdir, (path) => {
    const reason = confinement.refusal(path);
    return reason && `It is not read: ${reason}.`;
  });
  return { workdir: { ...workdir, folder }, source, refusals };
}

function workspaceName(workdir: Workdir, roots: readonly string[]): string {
  const folder = workdir.options.files ? undefined : new Confinement(roots).folder(workdir.dir, () => {});
  const selected = new TextDecoder().decode(folder?.readFile(selectionFileOf(workdir))).trim();
  return workdir.env.TF_WORKSPACE || selected || DEFAULT_WORKSPACE;
}

/** A fallback that `try` chose for that reason is not what a real run would see. */
function caughtRefusals(refusals: ReadonlySet<string>, reported: readonly Diagnostic[]): Diagnostic[] {
  const isTold = (reason: string) => reported.some(({ detail }) => detail.includes(`cannot be read: ${reason}`));
  return [...refusals].flatMap((reason) =>
    isTold(reason) ? [] : error("A file was not read", `A function asked for a file, but ${reason}.`),
  );
}

function loadAsFarAsPossible(op: Operation, workdir: Workdir, source: ConfigSource, assignments: Assignments): Config {
  const { config, diagnostics } = loadConfig(source, {
    ...languageOf(op, workdir),
    keepBroken: true,
    constants(name, variable) {
      const assignment = assignments.byName.get(name);
      const given = assignment && valueFor(assignment, variable);
      return given?.ok ? given.value.value : undefined;
    },
  });
  op.report(diagnostics);
  if (config.root.files.length === 0 && !hasErrors(diagnostics))
    op.fail("No configuration", "This folder has no .tf files.");
  return config;
}

async function schemasFrom(op: Operation, saved: unknown): Promise<ReadonlyMap<string, ProviderSchema>> {
  // Only its schema is used, so it needs nothing of the world.
  const builtin = builtinProvider({ randomId: () => "" });
  const given = saved === undefined ? [] : op.take(savedSchemas(saved));
  return new Map([...given, [BUILTIN_PROVIDER.text, op.take(await builtin.schema())]]);
}
