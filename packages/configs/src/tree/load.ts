import { childPath, ROOT_PATH } from "@planwalk/addrs/internal";
import { type Diagnostic, error, hasErrors, inStableOrder, type SourceFile } from "@planwalk/diagnostics/internal";
import { DEFAULT_LIMITS, type FunctionTable, type Limits, type ParsedBody, pastLimit } from "@planwalk/hcl/internal";
import { compareStrings, identical, type Value } from "@planwalk/values/internal";
import type { DeclaredCall } from "../blocks/module-call.ts";
import type { DialectRules } from "../dialects/rules.ts";
import { DIALECTS } from "../dialects/table.ts";
import { parseFile } from "../files/parse.ts";
import type { ConfigSource, ModuleFiles } from "../files/source.ts";
import type { Config, ModuleNode } from "../model/config.ts";
import type { DialectName } from "../model/dialect.ts";
import type { ModuleCall, Variable } from "../model/module.ts";
import type { DeclaredModule } from "../module/read-module.ts";
import { readParsed } from "../module/read-parsed.ts";
import { checkLocalNames } from "../providers/local-names.ts";
import { checkProviderPassing } from "../providers/passing.ts";
import { checkProvidersPresent } from "../providers/presence.ts";
import { errorWithoutRange } from "../unranged.ts";
import { checkRequiredVersion } from "../versions/required-version.ts";
import { evaluateCallSource } from "./call-source.ts";
import type { ConstantSurroundings } from "./constant-scope.ts";
import { bindConstants, type Constants, evaluateConstantArgument } from "./constant-variables.ts";

/** What the expressions that are evaluated during loading may use. */
export interface LoadOptions {
  /** By default Terraform's. */
  readonly dialect?: DialectName;
  /** `terraform.workspace` and `path.cwd`, for the dialect in which a module's `source` may use them. */
  readonly workspace?: string;
  readonly cwd?: string;
  /** Supplies the root module's `const` variables. One that gets no value takes its default. */
  readonly constants?: (name: string, variable: Variable) => Value | undefined;
  /** The functions that a module's `source` and `version` may call. */
  readonly functions?: FunctionTable;
  /** Also loads a module that has errors, and those below it. */
  readonly keepBroken?: boolean;
  readonly limits?: Limits;
  /** For a root module whose outputs something reads while it runs, as a stack does a component's. */
  readonly hasCaller?: boolean;
}

/** As much of a configuration as could be read, and its mistakes. */
export interface LoadedConfig {
  /** After an error, only as much as could be read. */
  readonly config: Config;
  readonly diagnostics: readonly Diagnostic[];
}

interface Load {
  readonly source: ConfigSource;
  readonly rules: DialectRules;
  readonly surroundings: Omit<ConstantSurroundings, "module" | "dir">;
  readonly keepBroken: boolean;
  readonly limits: Limits;
  /** By file name, so that a folder that is called many times is parsed once. */
  readonly parsed: Map<string, ParsedBody>;
  readonly nodes: ModuleNode[];
  readonly diagnostics: Diagnostic[];
  readonly versionErrors: Diagnostic[];
}

/** One module's files, read. */
interface Folder extends ModuleFiles {
  readonly module: DeclaredModule;
  readonly isSound: boolean;
}

/** A node whose calls are being followed. */
interface Branch {
  readonly node: ModuleNode;
  readonly declared: DeclaredModule;
  readonly calls: Map<string, ModuleCall>;
  readonly children: Map<string, ModuleNode>;
  readonly constants: Constants;
  readonly parent: Branch | undefined;
}

/** Constants can end a recursion, so only depth tells one that keeps changing them from one that will end. */
const MOST_LEVELS = 100;

function parseOnce(load: Load, file: SourceFile): ParsedBody {
  const known = load.parsed.get(file.name);
  const parsed = known?.body.range.file.text === file.text ? known : parseFile(file, load.limits);
  load.parsed.set(file.name, parsed);
  return parsed;
}

function readFolder(load: Load, { dir, files: all }: ModuleFiles): Folder {
  const files = load.rules.filesAmong(all).sort((a, b) => compareStrings(a.name, b.name));
  const parsed = files.map((file) => parseOnce(load, file));
  const { module: declared, diagnostics } = readParsed(parsed, load.rules);
  for (const diagnostic of diagnostics) load.diagnostics.push(diagnostic);
  load.versionErrors.push(...declared.requiredVersions.flatMap((one) => checkRequiredVersion(one, declared.dialect)));
  return { dir, files, module: declared, isSound: !hasErrors(diagnostics) };
}

function addBranch(
  load: Load,
  folder: Folder,
  constants: Constants,
  from?: { parent: Branch; call: ModuleCall },
): Branch {
  const { dir, files, module: declared } = folder;
  const { requiredVersions: _, ...declarations } = declared;
  const calls = new Map<string, ModuleCall>();
  const children = new Map<string, ModuleNode>();
  const node: ModuleNode = {
    path: from ? childPath(from.parent.node.path, from.call.name) : ROOT_PATH,
    dir,
    files,
    module: { ...declarations, calls },
    parent: from?.parent.node,
    call: from?.call,
    children,
    callNames: new Set(declared.calls.keys()),
  };
  load.nodes.push(node);
  from?.parent.calls.set(from.call.name, from.call);
  from?.parent.children.set(from.call.name, node);
  return { node, declared, calls, children, constants, parent: from?.parent };
}

function repeatsAnAncestor({ node, constants, parent }: Branch): boolean {
  for (let above = parent; above; above = above.parent) {
    if (above.node.dir !== node.dir) continue;
    const pairs = [...above.constants.values].map(([name, value]) => [value, constants.values.get(name)] as const);
    if (pairs.every(([theirs, ours]) => ours && identical(theirs, ours))) return true;
  }
  return false;
}

/** Finds the called module and checks the call against it. Gives nothing where going deeper would only add noise. */
function followCall(load: Load, parent: Branch, declaredCall: DeclaredCall): Branch | undefined {
  const { scope } = parent.constants;
  const located = evaluateCallSource(declaredCall, { scope, module: parent.node.module }, load.diagnostics);
  if (!located) return undefined;
  const { source, version, sourceExpression } = located;
  const path = childPath(parent.node.path, declaredCall.name);
  const found = load.source.read({
    path,
    source,
    version,
    registry: load.rules.dialect.registry,
    callerDir: parent.node.dir,
    range: sourceExpression.range,
  });
  load.diagnostics.push(...found.diagnostics);
  const folder = found.ok ? readFolder(load, found.value) : undefined;
  if (!folder || !(folder.isSound || load.keepBroken)) return undefined;

  const { body, lifecycleRange: _, ...written } = declaredCall;
  const variables = [...folder.module.variables.values()];
  const attributes = variables.map((variable) => ({ name: variable.name, required: !variable.default }));
  const content = body.read({ attributes, blocks: [] });
  load.diagnostics.push(...content.diagnostics);

  const call = { ...written, ...located, arguments: content.attributes };
  const constants = bindConstants({ ...folder, ...load.surroundings }, ({ name }, into) => {
    const argument = content.attributes.get(name);
    return argument && evaluateConstantArgument(argument, scope, into);
  });
  const child = addBranch(load, folder, constants, { parent, call });
  // A constant that was left out has been reported as a missing argument already.
  if (hasErrors(content.diagnostics)) return load.keepBroken ? child : undefined;
  load.diagnostics.push(...constants.diagnostics);
  return hasErrors(constants.diagnostics) && !load.keepBroken ? undefined : child;
}

/** Gives false if it met an endless recursion or too many calls, which ends the whole load. */
function followCalls(load: Load, branch: Branch): boolean {
  const { path, dir, call } = branch.node;
  if (repeatsAnAncestor(branch) || path.names.length > MOST_LEVELS) {
    const detail = `The module in "${dir}" calls itself without end, by way of ${path.text}.`;
    load.diagnostics.push(errorWithoutRange("Module calls itself", detail, call?.range));
    return false;
  }
  if (load.nodes.length - 1 > load.limits.moduleCalls) {
    const detail = `With ${path.text} the configuration calls too many modules: ${pastLimit(load.limits, "moduleCalls")}`;
    load.diagnostics.push(error("Too many module calls", detail, call?.range));
    return false;
  }
  return [...branch.declared.calls.values()].every((declaredCall) => {
    const child = followCall(load, branch, declaredCall);
    return !child || followCalls(load, child);
  });
}

/** Reads the root module and all that it calls, and makes every check that needs neither a schema nor a plan. */
export function loadConfig(source: ConfigSource, options: LoadOptions = {}): LoadedConfig {
  return loadSharing(new Map(), source, options);
}

/** For several roots that call the same folders, which `parsed` lets be parsed once. */
export function loadSharing(parsed: Load["parsed"], source: ConfigSource, options: LoadOptions): LoadedConfig {
  const { functions, limits = DEFAULT_LIMITS, keepBroken = false, workspace = "default", cwd, hasCaller } = options;
  const rules = DIALECTS[options.dialect ?? "terraform"];
  const found = source.read({ path: ROOT_PATH, source: undefined, callerDir: "." });
  const diagnostics = [...found.diagnostics];
  const load: Load = {
    source,
    rules,
    surroundings: rules.dialect.hasEarlyVariables ? { functions, workspace, cwd } : { functions },
    keepBroken,
    limits,
    parsed,
    nodes: [],
    diagnostics,
    versionErrors: [],
  };

  const folder = readFolder(load, found.ok ? found.value : { dir: ".", files: [] });
  const constants = bindConstants({ ...folder, ...load.surroundings }, (variable) => {
    const value = options.constants?.(variable.name, variable);
    return value && { value, range: variable.range };
  });
  diagnostics.push(...constants.diagnostics);
  const root = addBranch(load, folder, constants);
  if (keepBroken || !hasErrors(constants.diagnostics)) followCalls(load, root);

  const config = { root: root.node, modules: load.nodes };
  // A module written for another version may be full of things that are mistakes only to us.
  if (load.versionErrors.length > 0) return { config, diagnostics: inStableOrder(load.versionErrors) };
  const outputs = [...folder.module.outputs.values()].map((one) => (hasCaller ? { ...one, ephemeral: false } : one));
  diagnostics.push(...outputs.flatMap(rules.checkRootOutput), ...config.modules.flatMap(rules.check));
  for (const node of config.modules) diagnostics.push(...checkLocalNames(node.module), ...checkProviderPassing(node));
  if (!hasErrors(diagnostics)) diagnostics.push(...checkProvidersPresent(config));
  return { config, diagnostics: inStableOrder(diagnostics) };
}
