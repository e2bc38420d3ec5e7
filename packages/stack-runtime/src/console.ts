import type { Diagnostic } from "@planwalk/diagnostics";
import type { InputValues } from "@planwalk/engine/internal";
import { evaluateAt } from "@planwalk/eval/internal";
import type { Evaluation, Expression } from "@planwalk/hcl/internal";
import { unknownValue } from "@planwalk/values";
import { type StackOptions, withStackOperation } from "./operation.ts";
import { leftAlone } from "./outputs.ts";
import type { StackState } from "./state/stack-state.ts";
import { startWalk } from "./walk/stack-scope.ts";
import type { Phase } from "./walk/walk.ts";

/** Evaluates expressions in the root stack. A component is its stored outputs, and what is not given is unknown. */
export function withStackConsole<T>(
  options: StackOptions & { readonly state: StackState; readonly variables: InputValues },
  use: (evaluate: (expression: Expression) => Promise<Evaluation>) => Promise<T>,
): Promise<{ result: T | undefined; diagnostics: readonly Diagnostic[] }> {
  const { state, config } = options;
  const required = [...config.root.variables.values()].filter((variable) => !variable.default);
  const phase: Phase = {
    purpose: "plan",
    variables: new Map([
      ...required.map(({ name }) => [name, { value: unknownValue() }] as const),
      ...options.variables,
    ]),
    keep: async (instance) => leftAlone(state, instance),
    remove: () => undefined,
    lastValue: (instance) => leftAlone(state, instance).value,
  };
  return withStackOperation(options, (operation) =>
    use(async (expression) => {
      const evaluated = await evaluateAt(
        startWalk(operation, phase, { fate: "keep", state, runsImpure: true }).site,
        expression,
      );
      return { value: evaluated ? evaluated.value : unknownValue(), diagnostics: operation.reporter.drain() };
    }),
  );
}
