// Each release leaves folders as its users would have them, in fixtures/VERSION. They are never edited afterwards.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "../repository.mjs";
import { inProject } from "./project.mjs";
import { ROOT_MODULE_SAMPLES } from "./root-module.mjs";
import { STACK_SAMPLES } from "./stack.mjs";

export const SAMPLES = { ...ROOT_MODULE_SAMPLES, ...STACK_SAMPLES };

export const fixturesDir = join(root, "tooling/release/formats/fixtures");

/** These name the machine that made them. */
const OF_THIS_MACHINE = /\.lock\.info$|\.mirror$|\.terraform[\\/](providers|plugin_path)$/;

export function writeSample(name, destination) {
  return inProject(async (project) => {
    await SAMPLES[name].write(project);
    cpSync(project.dir, destination, { recursive: true, filter: (path) => !OF_THIS_MACHINE.test(path) });
  });
}

export function openSample(name, source) {
  return inProject((project) => {
    cpSync(source, project.dir, { recursive: true });
    return SAMPLES[name].open(project);
  });
}

export async function keepSamples(version) {
  for (const name of Object.keys(SAMPLES)) {
    const dir = join(fixturesDir, version, name);
    if (!existsSync(dir)) await writeSample(name, dir);
    await openSample(name, dir);
  }
}
