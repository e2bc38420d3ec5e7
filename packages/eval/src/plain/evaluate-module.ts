import { loadConfig, memorySource } from "@planwalk/configs";
import { type Diagnostic, didYouMean, error, hasErrors, inStableOrder } from "@planwalk/diagnostics/internal";
import { createFunctions, filesInMemory } from "@planwalk/functions/internal";
import { DEFAULT_LIMITS, type WatchedLimits } from "@planwalk/hcl/internal";
import { type InspectOptions, inspect } from "../inspect/inspect.ts";
import { dataSupply, type SuppliedData, unusedData } from "./data.ts";
import { EvaluatedInstance } from "./instance.ts";
import { type PlainObject, valueFrom } from "./plain.ts";
import { type EvaluatedExpression, evaluateInRoot, rootLocals, rootOutputs } from "./root.ts";

/** A module's files by path, and the values of its variables. */
export interface EvaluateModuleOptions extends Pick<InspectOptions, "stopWhen" | "pause"> {
  /** The texts of the module's files, and of those of its local child modules, by path. */
  readonly files: Readonly<Record<string, string>>;
  /** Plain values. A variable with neither a value nor a default is unknown. */
  readonly variables?: Readonly<Record<string, unknown>>;
  readonly data?: SuppliedData;
}

/** What a module comes to, in plain values. */
export interface EvaluatedModule {
  /** False if there is an error among the diagnostics. What it touches is then unknown. */
  readonly ok: boolean;
  readonly outputs: PlainObject;
  readonly locals: PlainObject;
  /** The resource instances of this module and all below it. An address with `[*]` stands for unknown ones. */
  readonly instances: readonly EvaluatedInstance[];
  readonly diagnostics: readonly Diagnostic[];
  /** Any expression, as if it were written in the root module. */
  evaluate(expression: string): Promise<EvaluatedExpression>;
}

/** Evaluates a module in memory, without providers or state. What only they could tell is `UNKNOWN`. */
export async function evaluateModule(options: EvaluateModuleOptions): Promise<EvaluatedModule> {
  checkOptions(options);
  const { files, variables = {}, data, stopWhen, pause } = options;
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
  const limits: WatchedLimits = { ...DEFAULT_LIMITS, mustStop: stopWhen };
  const functions = createFunctions({ host: functionHost, impure: "unknown", limits });
  const loaded = loadConfig(memorySource(files), {
    functions,
    limits,
    keepBroken: true,
    constants: (name) => given.get(name)?.value,
  });
  const { root, instances, deferred, ...inspection } = await inspect({
    config: loaded.config,
    variables: given,
    schemas: () => undefined,
    data: dataSupply(data),
    stopWhen,
    pause,
    functionHost,
    surroundings: { cwd: "/", workspace: "default" },
  });

  const { module } = loaded.config.root;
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
    ...unusedData(loaded.config, data),
  ]);
  const all = new Map<string, EvaluatedInstance>();
  for (const found of [...instances, ...deferred]) all.set(found.address.text, new EvaluatedInstance(found, all));
  return {
    ok: !hasErrors(diagnostics),
    outputs: rootOutputs(root),
    locals: rootLocals(root),
    instances: [...all.values()],
    diagnostics,
    evaluate: (expression) => evaluateInRoot(root, expression, diagnostics),
  };
}

function checkOptions(options: EvaluateModuleOptions): void {
  const refuse = (fault: string) => new TypeError(`evaluateModule(): ${fault}`);
  const files = Object(options).files;
  if (kindOf(files) !== "Object") throw refuse("options.files must be a plain object.");
  for (const [path, text] of Object.entries(files))
    if (typeof text !== "string") throw refuse(`options.files[${JSON.stringify(path)}] must be a string.`);
  for (const [name, value] of Object.entries(options)) {
    const kind = OPTION_KINDS.get(name);
    if (!kind) throw refuse(`options has no option "${name}".${didYouMean(name, OPTION_KINDS.keys())}`);
    if (value !== undefined && !kindOf(value).endsWith(kind))
      throw refuse(`options.${name} must be a ${kind === "Object" ? "plain object" : "function"}.`);
  }
}

const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice("[object ".length, -1);

const OPTION_KINDS = new Map(
  Object.entries({ files: "Object", variables: "Object", data: "Object", stopWhen: "Function", pause: "Function" }),
);

/** The functions that would ask give unknown values here. */
function never(): never {
  throw new Error("Evaluating a module needs neither a clock nor randomness.");
}
