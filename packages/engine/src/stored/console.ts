import { failed, type Outcome, ok } from "@planwalk/diagnostics";
import { evaluateAt } from "@planwalk/eval/internal";
import type { Evaluation, Expression } from "@planwalk/hcl";
import type { Change } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import { unknownValue, type Value } from "@planwalk/values";
import type { EngineOptions, InputValues } from "../basics/options.ts";
import { startOperation } from "../walk/operation.ts";
import { storedWalk } from "./stored-walk.ts";

/** The state and the variables that a console's expressions see. */
export interface ConsoleOptions extends EngineOptions {
  readonly state: State;
  readonly variables?: InputValues;
  /** A plan's changes, with its prior state as `state`. An instance among them is what it will be. */
  readonly changes?: readonly Change[] | undefined;
}

/** An open console. Closing it ends its providers. */
export interface Console {
  /** In the root module. What the state does not hold is unknown. */
  evaluate(expression: Expression): Promise<Evaluation>;
  close(): Promise<void>;
}

/** Evaluates expressions against a configuration and a state, until it is closed. */
export async function openConsole(options: ConsoleOptions): Promise<Outcome<Console>> {
  const started = await startOperation(options, options.state);
  if (!started.ok) return started;
  const operation = started.value;
  const { reporter, close } = operation;
  if (reporter.hasErrors) {
    await close();
    return failed(reporter.drain());
  }

  const required = [...options.config.root.module.variables.values()].filter((variable) => !variable.default);
  const variables = new Map([
    ...required.map(({ name }) => [name, { value: unknownValue() }] as const),
    ...(options.variables ?? []),
  ]);
  const planned = plannedValues(options.changes);
  const freshWalk = () => storedWalk(operation, options.state, { variables, purpose: "console" }, planned);
  let walk = freshWalk();
  return ok({
    async evaluate(expression) {
      const evaluated = await evaluateAt(walk.root.site, expression);
      // A cell tells of its failure only once, and the next expression may need to hear it too.
      if (!evaluated) walk = freshWalk();
      return { value: evaluated ? evaluated.value : unknownValue(), diagnostics: reporter.drain() };
    },
    close,
  });
}

export function plannedValues(changes: readonly Change[] = []): Map<string, Value> {
  const lasting = changes.filter(({ deposedKey, after }) => deposedKey === undefined && after.kind !== "null");
  return new Map(lasting.map(({ address, after }) => [address.text, after]));
}
