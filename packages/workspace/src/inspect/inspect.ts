import { BUILTIN_PROVIDER } from "@planwalk/addrs";
import { DEFAULT_WORKSPACE } from "@planwalk/backends/internal";
import { type Config, type ConfigSource, loadConfig, memorySource } from "@planwalk/configs";
import { type Diagnostic, error, failed, hasErrors } from "@planwalk/diagnostics";
import { inspect as inspectConfig } from "@planwalk/engine";
import { diskSource } from "@planwalk/installer";
import { builtinProvider, savedSchemas } from "@planwalk/providers/internal";
import type { ProviderSchema } from "@planwalk/schema";
import { checkArguments } from "../edge/expect.ts";
import { INSPECT } from "../edge/signatures.ts";
import { type Operation, runOperation } from "../operation.ts";
import { selectionFileOf } from "../state/open.ts";
import type { Assignments } from "../variables/sources.ts";
import { valueFor } from "../variables/values.ts";
import { languageOf } from "../workdir/configuration.ts";
import { functionHostOf } from "../workdir/host.ts";
import { type Workdir, workdirOf } from "../workdir/workdir.ts";
import { Confinement } from "./confinement.ts";
import { dataSupply, unusedData } from "./data.ts";
import { DeferredInstances, InspectedInstance } from "./instance.ts";
import type { InspectOptions } from "./options.ts";
import { assignmentsFor, usableValues } from "./variables.ts";

/** The instances that `inspect` found. */
export interface Inspection {
  /** False if there is an error among the diagnostics. The lists may then lack something. */
  readonly ok: boolean;
  /** In address order, as `deferred` is. */
  readonly instances: readonly InspectedInstance[];
  readonly deferred: readonly DeferredInstances[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Evaluates a configuration without providers, credentials or state. It runs nothing, and reads only under its roots. */
export async function inspect(dir: string, options: InspectOptions = {}): Promise<Inspection> {
  checkArguments("inspect", INSPECT, [dir, options]);
  const { files, env = {}, startDir, limits } = options;
  const { finished, diagnostics } = await runOperation(async (op) => {
    const open = workdirOf({ dir, files, env, startDir, limits });
    op.check(open.limits.diagnostics);
    const roots = [open.dir, ...(env.TF_DATA_DIR ? [open.dataDir] : []), ...(options.roots ?? [])];
    const { workdir, source, refusals } = confine(open, roots);
    const assignments = assignmentsFor(open, roots, options);
    const config = loadAsFarAsPossible(op, workdir, source, assignments);
    const schemas = await schemasFrom(op, options.schema);

    const inspection = await inspectConfig({
      config,
      variables: usableValues(op, assignments, config.root.module.variables),
      schemas: ({ text }) => schemas.get(text),
      data: dataSupply(options.data),
      functionHost: functionHostOf(workdir),
      surroundings: { cwd: startDir ?? workdir.dir, workspace: workspaceName(open, roots) },
      limits: workdir.limits.values,
    });
    op.report([...inspection.diagnostics, ...unusedData(config, options.data)]);
    op.report(caughtRefusals(refusals, op.diagnostics));
    return inspection;
  });
  return {
    ok: !hasErrors(diagnostics),
    instances: finished?.value.instances.map((found) => new InspectedInstance(found)) ?? [],
    deferred: finished?.value.deferred.map((found) => new DeferredInstances(found)) ?? [],
    diagnostics,
  };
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
  const builtin = builtinProvider({ randomId: () => "", readRemoteState: async () => failed([]) });
  const given = saved === undefined ? [] : op.take(savedSchemas(saved));
  return new Map([...given, [BUILTIN_PROVIDER.text, op.take(await builtin.schema())]]);
}
