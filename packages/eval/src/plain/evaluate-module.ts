import { loadConfig, memorySource } from "@planwalk/configs";
import { type Diagnostic, didYouMean, error, hasErrors, inStableOrder } from "@planwalk/diagnostics/internal";
import { createFunctions, filesInMemory } from "@planwalk/functions/internal";
import { unknownValue, withMarks } from "@planwalk/values";
import { marksOf } from "../declarations/variables.ts";
import { inspect } from "../inspect/inspect.ts";
import { attributesOf, type PlainObject, plainObjectOf, valueFrom } from "./plain.ts";

/** A module's files by path, and the values of its variables. */
export interface EvaluateModuleOptions {
  /** The texts of the module's files, and of those of its local child modules, by path. */
  readonly files: Readonly<Record<string, string>>;
  /** Plain values. A variable with neither a value nor a default is unknown. */
  readonly variables?: Readonly<Record<string, unknown>>;
}

/** What a module comes to, in plain values. */
export interface EvaluatedModule {
  /** False if there is an error among the diagnostics. What it touches is then unknown. */
  readonly ok: boolean;
  readonly outputs: PlainObject;
  readonly locals: PlainObject;
  /** The resource instances of this module and all below it. An address with `[*]` stands for unknown ones. */
  readonly instances: readonly { readonly address: string; readonly config: PlainObject }[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Evaluates a module in memory, without providers or state. What only they could tell is `UNKNOWN`. */
export async function evaluateModule({ files, variables = {} }: EvaluateModuleOptions): Promise<EvaluatedModule> {
  const given = new Map(
    Object.entries(variables).flatMap(([name, plain]) =>
      plain === undefined ? [] : [[name, { value: valueFrom(plain) }] as const],
    ),
  );
  const functionHost = {
    ...filesInMemory(files),
    workingDirectory: "/",
    homeDirectory: undefined,
    now: never,
    randomBytes: never,
  };
  const functions = createFunctions({ host: functionHost, impure: "unknown" });
  const loaded = loadConfig(memorySource(files), {
    functions,
    keepBroken: true,
    constants: (name) => given.get(name)?.value,
  });
  const { root, instances, deferred, ...inspection } = await inspect({
    config: loaded.config,
    variables: given,
    schemas: () => undefined,
    data: () => undefined,
    functionHost,
    surroundings: { cwd: "/", workspace: "default" },
  });

  const { module } = root.static.node;
  const undeclared = [...given.keys()].filter((name) => !module.variables.has(name));
  const diagnostics = inStableOrder([
    ...loaded.diagnostics,
    ...undeclared.map((name) =>
      error(
        "Value for an undeclared variable",
        `The module declares no variable "${name}".${didYouMean(name, module.variables.keys())}`,
      ),
    ),
    ...inspection.diagnostics,
  ]);
  const outputs = Array.from(module.outputs, ([name, output]) => {
    const { result } = root.output(output);
    return [name, withMarks(result ? result.value : unknownValue(), marksOf(output))] as const;
  });
  const locals = Array.from(root.static.locals, ([name, named]) => {
    const { result } = root.named(named);
    return [name, result ? result.whole.value : unknownValue()] as const;
  });
  return {
    ok: !hasErrors(diagnostics),
    outputs: plainObjectOf(outputs),
    locals: plainObjectOf(locals),
    instances: [...instances, ...deferred].map(({ address, config }) => ({
      address: address.text,
      config: attributesOf(config),
    })),
    diagnostics,
  };
}

/** The functions that would ask give unknown values here. */
function never(): never {
  throw new Error("Evaluating a module needs neither a clock nor randomness.");
}
