import { childPath, type ModulePath, ROOT_PATH } from "@planwalk/addrs";
import { type Diagnostic, hasErrors, inStableOrder, type SourceFile, warning } from "@planwalk/diagnostics";
import type { FunctionTable, ParsedBody, Scope } from "@planwalk/hcl";
import { compareStrings, identical, type Value } from "@planwalk/values";
import type { DeclaredCall } from "../blocks/module-call.ts";
import { isConfigFile } from "../files/names.ts";
import { parseFile } from "../files/parse.ts";
import type { ConfigSource, ModuleFiles } from "../files/source.ts";
import type { Config, ModuleNode } from "../model/config.ts";
import type { ModuleCall, Variable } from "../model/module.ts";
import { type DeclaredModule, readModule } from "../module/read-module.ts";
import { checkLocalNames } from "../providers/local-names.ts";
import { checkProviderPassing } from "../providers/passing.ts";
import { checkProvidersPresent } from "../providers/presence.ts";
import { errorWithoutRange } from "../unranged.ts";
import { checkRequiredVersion } from "../versions/required-version.ts";
import { evaluateCallSource } from "./call-source.ts";
import { constantScope } from "./constant-scope.ts";
import { constantValue, evaluateConstantArgument, failedValidations, type Input } from "./constant-variables.ts";

export interface LoadOptions {
  /** Supplies the root module's `const` variables. One that gets no value takes its default. */
  readonly constants?: (name: string, variable: Variable) => Value | undefined;
  /** The functions that a module's `source` and `version` may call. */
  readonly functions?: FunctionTable;
}

export interface LoadedConfig {
  /** After an error, only as much as could be read. */
  readonly config: Config;
  readonly diagnostics: readonly Diagnostic[];
}

interface Load {
  readonly source: ConfigSource;
  readonly functions: FunctionTable | undefined;
  /** By file name, so that a folder that is called many times is parsed once. */
  readonly parsed: Map<string, ParsedBody>;
  readonly nodes: ModuleNode[];
  readonly diagnostics: Diagnostic[];
  readonly versionErrors: Diagnostic[];
}

/** One module's files, read. */
interface Folder extends ModuleFiles {
  readonly declared: DeclaredModule;
  readonly isSound: boolean;
}

/** A node whose calls are being followed. */
interface Branch {
  readonly node: ModuleNode;
  readonly declared: DeclaredModule;
  readonly calls: Map<string, ModuleCall>;
  readonly children: Map<string, ModuleNode>;
  readonly constants: ReadonlyMap<string, Value>;
  readonly scope: Scope;
  readonly parent: Branch | undefined;
}

/** Constants can end a recursion, so only depth tells one that keeps changing them from one that will end. */
const MOST_LEVELS = 100;

function parseOnce(load: Load, file: SourceFile): ParsedBody {
  const known = load.parsed.get(file.name);
  const parsed = known?.body.range.file.text === file.text ? known : parseFile(file);
  load.parsed.set(file.name, parsed);
  return parsed;
}

function readFolder(load: Load, { dir, files: all }: ModuleFiles): Folder {
  const files = all.filter(({ name }) => isConfigFile(name)).sort((a, b) => compareStrings(a.name, b.name));
  const parsed = files.map((file) => parseOnce(load, file));
  const diagnostics = parsed.flatMap((file) => file.diagnostics);
  const bodies = parsed.map((file) => file.body);
  const declared = readModule(bodies, diagnostics);
  for (const diagnostic of diagnostics) load.diagnostics.push(diagnostic);
  load.versionErrors.push(...declared.requiredVersions.flatMap(checkRequiredVersion));
  return { dir, files, declared, isSound: !hasErrors(diagnostics) };
}

function addBranch(
  load: Load,
  { dir, files, declared }: Folder,
  place: { readonly path: ModulePath; readonly parent?: Branch; readonly call?: ModuleCall },
  inputFor: (variable: Variable) => Input | undefined,
): Branch {
  const constants = new Map<string, Value>();
  const scope = constantScope({ module: declared, dir, constants, functions: load.functions });
  const inputs = [...declared.variables.values()]
    .filter((one) => one.const)
    .map((one) => [one, inputFor(one)] as const);
  for (const [variable, input] of inputs) {
    const value = constantValue(variable, input, load.diagnostics);
    if (value) constants.set(variable.name, value);
  }
  for (const [variable, input] of inputs) {
    load.diagnostics.push(...failedValidations(variable, scope, (input ?? variable).range));
  }

  const { path, parent, call } = place;
  const calls = new Map<string, ModuleCall>();
  const children = new Map<string, ModuleNode>();
  const { requiredVersions: _, ...declarations } = declared;
  for (const { range } of parent ? declared.imports : []) {
    load.diagnostics.push(
      warning("No effect in a called module", "Only the root module's import blocks count.", range),
    );
  }
  const module = { ...declarations, calls, imports: parent ? [] : declared.imports };
  const node = { path, dir, files, module, parent: parent?.node, call, children };
  load.nodes.push(node);
  return { node, declared, calls, children, constants, scope, parent };
}

function repeatsAnAncestor({ node, constants, parent }: Branch): boolean {
  for (let above = parent; above; above = above.parent) {
    if (above.node.dir !== node.dir) continue;
    const pairs = [...above.constants].map(([name, value]) => [value, constants.get(name)] as const);
    if (pairs.every(([theirs, ours]) => ours && identical(theirs, ours))) return true;
  }
  return false;
}

/** Finds the called module and checks the call against it. Gives nothing where going deeper would only add noise. */
function followCall(load: Load, parent: Branch, declaredCall: DeclaredCall): Branch | undefined {
  const located = evaluateCallSource(declaredCall, parent.scope, load.diagnostics);
  if (!located) return undefined;
  const { source, version, sourceExpression } = located;
  const path = childPath(parent.node.path, declaredCall.name);
  const found = load.source.read({ path, source, version, callerDir: parent.node.dir, range: sourceExpression.range });
  load.diagnostics.push(...found.diagnostics);
  const folder = found.ok ? readFolder(load, found.value) : undefined;
  if (!folder?.isSound) return undefined;

  const { body, ...written } = declaredCall;
  const variables = [...folder.declared.variables.values()];
  const attributes = variables.map((variable) => ({ name: variable.name, required: !variable.default }));
  const content = body.read({ attributes, blocks: [] });
  load.diagnostics.push(...content.diagnostics);

  const call = { ...written, ...located, arguments: content.attributes };
  const ofConstants: Diagnostic[] = [];
  const child = addBranch({ ...load, diagnostics: ofConstants }, folder, { path, parent, call }, ({ name }) => {
    const argument = content.attributes.get(name);
    return argument && evaluateConstantArgument(argument, parent.scope, ofConstants);
  });
  parent.calls.set(call.name, call);
  parent.children.set(call.name, child.node);
  // A constant that was left out has been reported as a missing argument already.
  if (hasErrors(content.diagnostics)) return undefined;
  load.diagnostics.push(...ofConstants);
  return hasErrors(ofConstants) ? undefined : child;
}

/** Gives false if it met an endless recursion, which ends the whole load. */
function followCalls(load: Load, branch: Branch): boolean {
  const { path, dir, call } = branch.node;
  if (repeatsAnAncestor(branch) || path.names.length > MOST_LEVELS) {
    const detail = `The module in "${dir}" calls itself without end, by way of ${path.text}.`;
    load.diagnostics.push(errorWithoutRange("Module calls itself", detail, call?.range));
    return false;
  }
  return [...branch.declared.calls.values()].every((declaredCall) => {
    const child = followCall(load, branch, declaredCall);
    return !child || followCalls(load, child);
  });
}

/** Reads the root module and all that it calls, and makes every check that needs neither a schema nor a plan. */
export function loadConfig(source: ConfigSource, options: LoadOptions = {}): LoadedConfig {
  const { constants, functions } = options;
  const found = source.read({ path: ROOT_PATH, source: undefined, callerDir: "." });
  const diagnostics = [...found.diagnostics];
  const load: Load = { source, functions, parsed: new Map(), nodes: [], diagnostics, versionErrors: [] };

  const folder = readFolder(load, found.ok ? found.value : { dir: ".", files: [] });
  const root = addBranch(load, folder, { path: ROOT_PATH }, (variable) => {
    const value = constants?.(variable.name, variable);
    return value && { value, range: variable.range };
  });
  followCalls(load, root);

  const config = { root: root.node, modules: load.nodes };
  // A module written for another version may be full of things that are mistakes only to us.
  if (load.versionErrors.length > 0) return { config, diagnostics: inStableOrder(load.versionErrors) };
  for (const node of config.modules) diagnostics.push(...checkLocalNames(node.module), ...checkProviderPassing(node));
  if (!hasErrors(diagnostics)) diagnostics.push(...checkProvidersPresent(config));
  return { config, diagnostics: inStableOrder(diagnostics) };
}
