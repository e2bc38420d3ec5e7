import type { ModulePath } from "@planwalk/addrs";
import { type ConfigSource, loadConfig, localModuleDir, Reading } from "@planwalk/configs/internal";
import {
  type Diagnostic,
  error,
  failed,
  hasErrors,
  inStableOrder,
  type Outcome,
  ok,
  type Range,
} from "@planwalk/diagnostics/internal";
import { asPairs, type Expression, evaluate } from "@planwalk/hcl";
import { compareStrings, type Value } from "@planwalk/values/internal";
import type { Origin } from "./calls.ts";
import { checkComponentModule, componentModule } from "./component-module.ts";
import type { ComponentModule, StackConfig, StackNode } from "./model.ts";
import { type Language, readStack } from "./read-stack.ts";
import { findCycles } from "./references.ts";
import { isComponentFile, type StackSource, stackFolderPath } from "./source.ts";

interface Load {
  readonly source: StackSource;
  readonly language: Language;
  readonly stacks: StackNode[];
  readonly modules: ComponentModule[];
  readonly folders: Map<string, StackConfig["folders"][number]>;
  readonly diagnostics: Diagnostic[];
}

/** Where a stack is in the tree: the blocks that lead to it, and the folders or sources on the way, its own too. */
interface Place {
  readonly dir: string;
  readonly names: readonly string[];
  readonly above: readonly string[];
  readonly range?: Range;
}

/** Reads the root stack, the stacks that it embeds and the modules of their components. */
export function loadStack(source: StackSource, language: Language = {}): Outcome<StackConfig> {
  const load: Load = { source, language, stacks: [], modules: [], folders: new Map(), diagnostics: [] };
  const root = loadFolder(load, { dir: ".", names: [], above: ["."] });
  for (const { ephemeral, range } of root?.outputs.values() ?? []) {
    const detail = "The outputs of the root stack are stored. Only those of an embedded stack can be ephemeral.";
    if (ephemeral) load.diagnostics.push(error("Ephemeral output not allowed", detail, range));
  }
  const diagnostics = inStableOrder(load.diagnostics);
  if (!root || hasErrors(diagnostics)) return failed(diagnostics);
  return ok({ root, stacks: load.stacks, modules: load.modules, folders: [...load.folders.values()] }, diagnostics);
}

function loadFolder(load: Load, place: Place): StackNode | undefined {
  const { dir, range } = place;
  const { diagnostics } = load;
  const found = load.source.readStack(dir);
  diagnostics.push(...found.diagnostics);
  if (!found.ok) return undefined;
  const files = found.value.filter(({ name }) => isComponentFile(name)).sort((a, b) => compareStrings(a.name, b.name));
  if (files.length === 0) {
    const detail = `The folder "${dir}" has no *.tfcomponent.hcl file. One that is named *.tfstack.hcl must be renamed.`;
    diagnostics.push(error("No stack configuration", detail, range));
    return undefined;
  }
  load.folders.set(stackFolderPath(dir), { path: stackFolderPath(dir), dir, files });
  const stack = readStack(dir, files, load.language, {
    diagnostics,
    module: (origin, inputs) => loadModule(load, place, origin, inputs),
    stack: (origin) => loadEmbedded(load, place, origin),
  });
  diagnostics.push(...findCycles(stack.named));
  load.stacks.push(stack);
  return stack;
}

function loadEmbedded(load: Load, parent: Place, origin: Origin): StackNode | undefined {
  const { source, version, range } = origin;
  const local = localModuleDir(parent.dir, source);
  const names = [...parent.names, ...origin.names];
  const above = [...parent.above, local ?? source];
  const refuse = (summary: string, detail: string) => void load.diagnostics.push(error(summary, detail, range));
  if (local !== undefined && version !== undefined)
    return refuse("Unsupported stack source", "An embedded stack in a local folder has no version.");
  if (parent.above.includes(local ?? source))
    return refuse("Stack embeds itself", `The folders ${above.join(" → ")} never end.`);
  if (local !== undefined) return loadFolder(load, { dir: local, names, above, range });

  // It is installed as a module is.
  const path = { names, text: names.join(".") };
  const found = load.source.read({ path, source, version, range, callerDir: parent.dir });
  load.diagnostics.push(...found.diagnostics);
  if (!found.ok) return undefined;
  load.folders.set(path.text, { ...found.value, path: path.text });
  return loadFolder(load, { dir: found.value.dir, names, above, range });
}

function loadModule(load: Load, place: Place, origin: Origin, inputs?: Expression): ComponentModule | undefined {
  if (origin.version !== undefined && localModuleDir(place.dir, origin.source) !== undefined) {
    load.diagnostics.push(error("Version for a local module", "A module in a folder has no version.", origin.range));
    return undefined;
  }
  const source: ConfigSource = {
    read(request) {
      const path = pathOf([...place.names, ...origin.names], request.path);
      const own = { source: origin.source, version: origin.version, range: origin.range, callerDir: place.dir };
      const found = load.source.read({ ...request, path, ...(request.source === undefined && own) });
      if (found.ok) load.folders.set(path.text, { ...found.value, path: path.text });
      return found;
    },
  };
  const { config, diagnostics } = loadConfig(source, {
    ...load.language,
    hasCaller: true,
    constants: (name) => constantIn(inputs, name),
  });
  load.diagnostics.push(...diagnostics, ...checkComponentModule(config));
  if (hasErrors(diagnostics)) return undefined;
  const module = componentModule(config);
  load.modules.push(module);
  return module;
}

/** Modules are fetched and recorded by their path, which for a component starts with the blocks that lead to it. */
function pathOf(owner: readonly string[], inside: ModulePath): ModulePath {
  return { names: [...owner, ...inside.names], text: [...owner, inside.text].filter(Boolean).join(".") };
}

/** A `const` variable is needed before anything is evaluated, so only a constant among the inputs can set it. */
function constantIn(inputs: Expression | undefined, name: string): Value | undefined {
  const pair = inputs && asPairs(inputs)?.find(({ key }) => Reading.keyName(key) === name);
  const evaluated = pair && evaluate(pair.value);
  return evaluated?.diagnostics.length === 0 ? evaluated.value : undefined;
}
