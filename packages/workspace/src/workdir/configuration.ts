import { ROOT_PATH } from "@planwalk/addrs";
import {
  type Config,
  type ConfigSource,
  DIALECTS,
  earlyRootScope,
  type LoadedConfig,
  loadConfig,
  memorySource,
  type Variable,
} from "@planwalk/configs/internal";
import type { SourceFile } from "@planwalk/diagnostics";
import { createFunctions } from "@planwalk/functions";
import type { Scope } from "@planwalk/hcl/internal";
import { diskSource } from "@planwalk/installer";
import type { Value } from "@planwalk/values";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import type { Assignments } from "../variables/sources.ts";
import { collectAssignments } from "../variables/sources.ts";
import { valueFor } from "../variables/values.ts";
import { dialectOf } from "./dialect.ts";
import { functionHostOf, startDirOf } from "./host.ts";
import { selectionOf } from "./selection.ts";
import type { Workdir } from "./workdir.ts";

export function sourceOf(workdir: Workdir): ConfigSource {
  return workdir.options.files ? memorySource(workdir.options.files) : diskSource(workdir);
}

export function rootFilesOf(op: Operation, workdir: Workdir): readonly SourceFile[] {
  const { files } = op.take(sourceOf(workdir).read({ path: ROOT_PATH, source: undefined, callerDir: "." }));
  return DIALECTS[dialectOf(op, workdir).name].filesAmong(files);
}

type Constants = (name: string, variable: Variable) => Value | undefined;

export function constantsIn(op: Operation, assignments: Assignments): Constants {
  return (name, variable) => {
    const assignment = assignments.byName.get(name);
    return assignment && op.take(valueFor(assignment, variable)).value;
  };
}

/** What the expressions that are evaluated while files are loaded may use. */
export function languageOf(op: Operation, workdir: Workdir) {
  op.check(workdir.limits.diagnostics);
  const limits = workdir.limits.values;
  const { name: dialect, hasEarlyVariables } = dialectOf(op, workdir);
  const functions = createFunctions({ host: functionHostOf(workdir), impure: "unknown", limits });
  return {
    limits,
    functions,
    dialect,
    ...(hasEarlyVariables && { workspace: selectionOf(workdir), cwd: startDirOf(workdir) }),
  };
}

export function configLoader(
  op: Operation,
  workdir: Workdir,
  constants: Constants,
): (source: ConfigSource) => LoadedConfig {
  const language = languageOf(op, workdir);
  return (source) => loadConfig(source, { ...language, constants });
}

export function readConfig(op: Operation, workdir: Workdir, options: OperationOptions): Config {
  return readConfigFrom(op, workdir, sourceOf(workdir), constantsIn(op, collectAssignments(workdir, options)));
}

export function readConfigFrom(op: Operation, workdir: Workdir, source: ConfigSource, constants: Constants): Config {
  const { config, diagnostics } = configLoader(op, workdir, constants)(source);
  op.check(diagnostics);
  return config;
}

/** In which the settings of the backend and of encryption are evaluated. */
export function earlyScopeOf(op: Operation, workdir: Workdir, rootFiles: readonly SourceFile[]): Scope {
  const { known, options } = workdir;
  const constants = known ?? constantsIn(op, collectAssignments(workdir, options.stateVariables ?? {}));
  return earlyRootScope(rootFiles, { ...languageOf(op, workdir), constants });
}
