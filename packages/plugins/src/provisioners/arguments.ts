import { resolve } from "node:path";
import type { ProviderDiagnostic } from "@planwalk/providers/internal";
import { isMapping, isSequence, nullValue, type Value } from "@planwalk/values/internal";
import { diagnosticOf, Failure } from "../failure.ts";
import type { Environment } from "../process/child.ts";

/** The folder and the environment of the processes that provisioners start. */
export interface ProvisionerHost {
  /** What relative paths are relative to. */
  readonly cwd: string;
  /** The whole environment of a local command. It also gives `SSH_AUTH_SOCK` and `HOME`. */
  readonly env: Environment;
}

export function argument(config: Value, name: string): Value {
  return (isMapping(config) ? config.entries.get(name) : undefined) ?? nullValue();
}

export function textArgument(config: Value, name: string): string | undefined {
  const value = argument(config, name);
  return value.kind === "string" ? value.value : undefined;
}

export function flagArgument(config: Value, name: string): boolean | undefined {
  const value = argument(config, name);
  return value.kind === "bool" ? value.value : undefined;
}

/** A null element is undefined. */
export function listArgument(config: Value, name: string): (string | undefined)[] {
  const value = argument(config, name);
  return isSequence(value) ? value.items.map((item) => (item.kind === "string" ? item.value : undefined)) : [];
}

/** An unknown argument may yet turn out to be null, so it is given the benefit of the doubt both ways. */
export function exactlyOneOf(config: Value, names: readonly string[]): ProviderDiagnostic[] {
  const kinds = names.map((name) => argument(config, name).kind).filter((kind) => kind !== "null");
  if (kinds.length > 0 && kinds.filter((kind) => kind !== "unknown").length <= 1) return [];
  const choices = names.map((name) => `"${name}"`).join(", ");
  return [new Failure("Invalid provisioner", `Set exactly one of these arguments: ${choices}.`).diagnostic];
}

export function localPath(path: string, { cwd, env }: ProvisionerHost): string {
  const home = env.HOME ?? env.USERPROFILE;
  return resolve(cwd, home && /^~(?:$|[/\\])/.test(path) ? home + path.slice(1) : path);
}

export function interrupted(): Failure {
  return new Failure("Provisioner interrupted", "The run was cancelled before the provisioner finished.");
}

export function diagnosticsOf(work: Promise<void>): Promise<ProviderDiagnostic[]> {
  return work.then(
    () => [],
    (thrown) => [diagnosticOf(thrown)],
  );
}
