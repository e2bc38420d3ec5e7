import { evaluate, type FunctionTable, parseExpression, simpleScope } from "@planwalk/hcl";
import { fromPlain, toPlain, type Value } from "@planwalk/values";
import type { FunctionHost } from "../host.ts";
import { createFunctions } from "../index.ts";

/** A host whose disk is `files`, by path. */
export function hostWith(files: Readonly<Record<string, string>> = {}): FunctionHost {
  const below = (folder: string) => {
    const prefix = folder === "." ? "" : `${folder}/`;
    return Object.keys(files).flatMap((path) => (path.startsWith(prefix) ? [path.slice(prefix.length)] : []));
  };
  return {
    readFile: (path) => (Object.hasOwn(files, path) ? new TextEncoder().encode(files[path]) : undefined),
    fileKind: (path) => (Object.hasOwn(files, path) ? "file" : below(path).length > 0 ? "directory" : undefined),
    listDirectory: (path) => [...new Set(below(path).map((rest) => rest.replace(/\/.*/, "")))],
    workingDirectory: "/project",
    homeDirectory: "/home/ada",
    now: () => new Date("2031-05-06T07:08:09.999Z"),
    randomBytes: (count) => Uint8Array.from({ length: count }, (_, at) => at),
  };
}

export const builtIns = createFunctions({ host: hostWith(), impure: "run" });

type Variables = Readonly<Record<string, Parameters<typeof fromPlain>[0]>>;

export function attempt(source: string, variables: Variables = {}, functions: FunctionTable = builtIns) {
  const parsed = parseExpression({ name: "test", text: source });
  if (parsed.diagnostics.length > 0) throw new Error(`The test's own expression does not parse: ${source}`);
  const values = new Map(Object.entries(variables).map(([name, plain]) => [name, fromPlain(plain)]));
  return evaluate(parsed.expression, simpleScope(values, functions));
}

export function run(...args: Parameters<typeof attempt>): Value {
  const { value, diagnostics } = attempt(...args);
  if (diagnostics[0]) throw new Error(diagnostics[0].detail);
  return value;
}

export function runPlain(...args: Parameters<typeof attempt>): unknown {
  return toPlain(run(...args));
}
