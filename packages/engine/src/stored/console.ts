import { failed, type Outcome, ok } from "@planwalk/diagnostics";
import { evaluateAt } from "@planwalk/eval";
import type { Evaluation, Expression } from "@planwalk/hcl";
import type { State } from "@planwalk/states";
import { unknownValue } from "@planwalk/values";
import type { InputValues, RunOptions } from "../options.ts";
import { startRun } from "../run/run.ts";
import { storedPass } from "./stored-pass.ts";

export interface ConsoleOptions extends RunOptions {
  readonly state: State;
  readonly variables?: InputValues;
}

export interface Console {
  /** In the root module. What the state does not hold is unknown. */
  evaluate(expression: Expression): Promise<Evaluation>;
  close(): Promise<void>;
}

export async function openConsole(options: ConsoleOptions): Promise<Outcome<Console>> {
  const started = await startRun(options, options.state);
  if (!started.ok) return started;
  const run = started.value;
  if (run.hasErrors) {
    await run.close();
    return failed(run.takeDiagnostics());
  }

  const required = [...options.config.root.module.variables.values()].filter((variable) => !variable.default);
  const variables = new Map([
    ...required.map(({ name }) => [name, { value: unknownValue() }] as const),
    ...(options.variables ?? []),
  ]);
  const freshPass = () => storedPass(run, options.state, { variables, purpose: "console" });
  let pass = freshPass();
  return ok({
    async evaluate(expression) {
      const evaluated = await evaluateAt(pass.root.site, expression);
      // A cell tells of its failure only once, and the next expression may need to hear it too.
      if (!evaluated) pass = freshPass();
      return { value: evaluated?.value ?? unknownValue(), diagnostics: run.takeDiagnostics() };
    },
    close: () => run.close(),
  });
}
