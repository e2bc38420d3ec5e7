import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { writeFileAtomically } from "@planwalk/backends";
import type { ConfigSource } from "@planwalk/configs";
import { error, failed, ok } from "@planwalk/diagnostics";
import { decodeSavedPlan, encodeSavedPlan, type SavedPlan } from "@planwalk/plans";
import { isSystemError, type Job } from "../job.ts";
import { readConfigFrom } from "../site/configuration.ts";
import type { Site } from "../site/site.ts";
import type { PlanBasis } from "./plan.ts";

export function writePlanFile(job: Job, site: Site, basis: PlanBasis, path: string): void {
  const { config, variables: _notStored, ...saved } = basis;
  const modules = config.modules.map(({ path, dir, files }) => ({ path: path.text, dir, files }));
  writePlanBytes(job, site, path, encodeSavedPlan({ ...saved, modules }));
}

/** The configuration is the plan's own, whatever the folder holds by now. */
export function readPlanFile(job: Job, site: Site, path: string): PlanBasis {
  const { modules, ...saved } = job.take(decodeSavedPlan(readPlanBytes(job, site, path), path));
  const config = readConfigFrom(job, site, savedSource(modules, path), (name) => saved.plan.variables.get(name));
  return { ...saved, config };
}

function savedSource(modules: SavedPlan["modules"], fileName: string): ConfigSource {
  const byPath = new Map(modules.map((module) => [module.path, module]));
  return {
    read({ path }) {
      const module = byPath.get(path.text);
      return module ? ok(module) : failed([error("Damaged plan", `${fileName} lacks the files of ${path.text}.`)]);
    },
  };
}

export function writePlanBytes(job: Job, site: Site, path: string, bytes: Uint8Array): void {
  usingFile(job, `Cannot write the plan to ${path}`, () => writeFileAtomically(resolve(site.dir, path), bytes));
}

export function readPlanBytes(job: Job, site: Site, path: string): Uint8Array {
  return usingFile(job, `Cannot read the plan ${path}`, () => readFileSync(resolve(site.dir, path)));
}

function usingFile<T>(job: Job, summary: string, use: () => T): T {
  try {
    return use();
  } catch (thrown) {
    if (!isSystemError(thrown)) throw thrown;
    return job.fail(summary, thrown.message);
  }
}
