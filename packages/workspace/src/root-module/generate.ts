import { lstatSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { type Config, type ConfigSource, isConfigFile } from "@planwalk/configs/internal";
import { generateBlocks, importsToGenerate, resourceText } from "@planwalk/engine/internal";
import type { Operation } from "../operation.ts";
import type { PlanOptions } from "../options.ts";
import type { Inputs, ProjectKind } from "../project/kind.ts";
import { openState, stateIn } from "../state/open.ts";
import { readConfigFrom, sourceOf } from "../workdir/configuration.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { engineOptionsFor } from "./engine.ts";
import { type RootModuleParts, targetsOf } from "./kind.ts";

export interface Generating {
  /** A new file, which gets a resource block for each import that has none. The plan is then made with those blocks. */
  readonly generateConfigOut?: string;
}

/** The same kind of project, whose configuration is completed as it is read. */
export function generatingInto(kind: ProjectKind<RootModuleParts>, path: string): ProjectKind<RootModuleParts> {
  const { workdir } = kind;
  return {
    ...kind,
    async read(op, options) {
      if (options.mode && options.mode !== "normal")
        op.fail("Options conflict", `A ${options.mode} plan imports nothing, so there is nothing to generate.`);
      if (path.endsWith(".json"))
        op.fail("Cannot generate into this file", "The blocks are not JSON. Name a .tf file.");
      if (lstatSync(resolve(workdir.dir, path), { throwIfNoEntry: false }))
        op.fail("Cannot generate into this file", `${path} exists. Name a new file.`);
      const inputs = await kind.read(op, options);
      return { ...inputs, config: await completed(op, workdir, inputs, path, options) };
    },
  };
}

async function completed(
  op: Operation,
  workdir: Workdir,
  { config, variables }: Inputs<Config>,
  path: string,
  { parallelism, signal, ...shape }: PlanOptions,
): Promise<Config> {
  const imports = op.take(importsToGenerate(config));
  if (imports.length === 0) return config;
  const file = resolve(workdir.dir, path);
  // A plan holds a module's files by name, and takes only those that end in .tf.
  const name = dirname(file) === workdir.dir && isConfigFile(file) ? relative(workdir.dir, file) : "(generated).tf";
  const configWith = (text: string) =>
    readConfigFrom(
      op,
      workdir,
      withRootFile(sourceOf(workdir), name, text),
      (variable) => variables.get(variable)?.value,
    );

  const state = stateIn(await openState(op, workdir, { rootFiles: config.root.files, signal }));
  const needs = { config: configWith(imports.map((block) => resourceText(block)).join("")), state, variables };
  const { options } = await engineOptionsFor(op, workdir, needs, { parallelism, signal });
  const text = op.take(await generateBlocks({ ...options, state, variables, imports, targets: targetsOf(op, shape) }));
  if (text === "") return config;
  writeFileSync(file, text, { flag: "wx" });
  return configWith(text);
}

function withRootFile(source: ConfigSource, name: string, text: string): ConfigSource {
  return {
    read(request) {
      const read = source.read(request);
      if (!read.ok || request.source !== undefined) return read;
      return {
        ...read,
        value: { ...read.value, files: [...read.value.files.filter((file) => file.name !== name), { name, text }] },
      };
    },
  };
}
