import { BUILTIN_PROVIDER } from "@planwalk/addrs";
import { type Diagnostic, didYouMean, error, hasErrors } from "@planwalk/diagnostics/internal";
import type { ConvergeResult, EngineHost } from "@planwalk/engine/internal";
import { type PlainObject, plainObjectOf, valueFrom } from "@planwalk/eval/internal";
import { createFunctions, filesInMemory } from "@planwalk/functions/internal";
import { builtinProvider, type ProviderFactory } from "@planwalk/providers";
import { markedValues } from "@planwalk/states/internal";
import { applyStack } from "./apply/apply.ts";
import { loadStack } from "./config/load.ts";
import { memoryStack } from "./config/source.ts";
import { convergeStack } from "./converge.ts";
import { planStack } from "./plan/plan.ts";
import { emptyStackState, type StackState } from "./state/stack-state.ts";

/** The clock, timers and randomness. `globalThis` has them, in Node and in a browser. */
interface Platform {
  readonly Date: new () => Date;
  readonly crypto: { randomUUID(): string; getRandomValues(bytes: Uint8Array<ArrayBuffer>): Uint8Array };
  setTimeout(callback: () => void, milliseconds: number): unknown;
  clearTimeout(timer: never): void;
}

/** A stack in memory, and what it runs with. */
export interface RunStackOptions {
  /** The texts of the stack's files and of its local modules, by path. */
  readonly files: Readonly<Record<string, string>>;
  /** Plain values for the stack's variables. */
  readonly variables?: Readonly<Record<string, unknown>>;
  /** By type, such as `aws`, or by whole source. */
  readonly providers?: Readonly<Record<string, ProviderFactory>>;
  /** What an earlier run gave. */
  readonly state?: StackState;
  readonly mode?: "normal" | "destroy";
}

/** How a run ended. */
export interface RunStackResult extends ConvergeResult {
  readonly outputs: PlainObject;
  /** All that was done, also after an error. It holds secrets in the clear, so no log of the result shows it. */
  readonly state: StackState;
}

const OPTIONS = ["files", "variables", "providers", "state", "mode"];
const LONGEST_TIMER = 2 ** 31 - 1;

/** Plans and applies a stack until nothing is deferred, wholly in memory. */
export async function runStack(platform: Platform, options: RunStackOptions): Promise<RunStackResult> {
  checkArguments(platform, options);
  let state = options.state ?? emptyStackState();
  const diagnostics: Diagnostic[] = [];
  const noted = <T extends { readonly diagnostics: readonly Diagnostic[] }>(result: T) => {
    diagnostics.push(...result.diagnostics);
    return result;
  };
  const ended = ({ status, rounds }: Omit<ConvergeResult, "diagnostics">): RunStackResult => {
    const outputs = plainObjectOf(markedValues(state.outputs));
    return Object.defineProperty({ status, rounds, diagnostics, outputs, state }, "state", { enumerable: false });
  };

  const host = hostOf(platform, options);
  const functions = createFunctions({ host: host.functionHost, impure: "unknown" });
  const config = noted(loadStack(memoryStack(options.files), { functions })).value;
  if (!config) return ended({ status: "failed", rounds: 0 });
  const given = Object.entries(options.variables ?? {}).filter(([, plain]) => plain !== undefined);
  const variables = new Map(given.map(([name, plain]) => [name, { value: valueFrom(plain) }]));
  for (const name of variables.keys())
    if (!config.root.variables.has(name))
      diagnostics.push(error("Value for an undeclared variable", `The stack declares no variable "${name}".`));
  if (hasErrors(diagnostics)) return ended({ status: "failed", rounds: 0 });

  const result = await convergeStack({
    planRound: (run) => planStack({ config, host, state, variables, run, mode: options.mode }).then(noted),
    async applyRound(plan) {
      const applied = noted(await applyStack({ config, host, state, variables, plan }));
      state = applied.state;
      return applied;
    },
  });
  return ended(noted(result));
}

function checkArguments(platform: Platform, options: RunStackOptions): void {
  const refuse = (fault: string) => new TypeError(`runStack(): ${fault}`);
  if (!platform?.crypto || !platform.Date) throw refuse("platform must be globalThis, or something like it.");
  if (!options?.files || Object.values(options.files).some((text) => typeof text !== "string"))
    throw refuse("options.files must be an object of strings.");
  const stray = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (stray) throw refuse(`options has no option "${stray}".${didYouMean(stray, OPTIONS)}`);
  if (![undefined, "normal", "destroy"].includes(options.mode))
    throw refuse('options.mode must be "normal" or "destroy".');
}

function hostOf(platform: Platform, { files, providers = {} }: RunStackOptions): EngineHost {
  const now = () => new platform.Date();
  const builtin = builtinProvider({
    randomId: () => platform.crypto.randomUUID(),
  });
  const factories = new Map([...Object.entries(providers), [BUILTIN_PROVIDER.text, builtin]]);
  return {
    providers: ({ text, type }) => factories.get(text) ?? factories.get(type),
    clock: {
      now,
      after(milliseconds, callback) {
        const timer = platform.setTimeout(callback, Math.min(milliseconds, LONGEST_TIMER));
        return () => platform.clearTimeout(timer as never);
      },
    },
    functionHost: {
      ...filesInMemory(files),
      workingDirectory: "/",
      homeDirectory: undefined,
      now,
      randomBytes: (count) => platform.crypto.getRandomValues(new Uint8Array(count)),
    },
  };
}
