import type { Config } from "@planwalk/configs";
import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { type Console, type ConsoleOptions, openConsole } from "@planwalk/engine";
import { parseExpression } from "@planwalk/hcl";
import { allChanges, type Plan, plannedVariables } from "@planwalk/plans/internal";
import type { Value } from "@planwalk/values";
import { veiled, veiledDiagnostic } from "../edge/veil.ts";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import type { PlanBasis } from "../project/made-plan.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { engineOptionsFor, openEngine } from "./engine.ts";
import { rootModuleKind } from "./kind.ts";

/** Evaluates one expression of a console. */
export type Evaluate = (expression: string) => Promise<Outcome<Value>>;

/** The state is read once and not locked, so a console that is left open holds no one up. */
export async function withConsole<T>(
  op: Operation,
  workdir: Workdir,
  options: OperationOptions,
  basis: PlanBasis<Config, Plan> | undefined,
  use: (evaluate: Evaluate) => Promise<T>,
): Promise<T> {
  const seen = basis ? await afterPlan(op, workdir, basis, options) : (await openEngine(op, workdir, options)).options;
  const opened = op.take(await openConsole(seen));
  try {
    return await use(evaluatingText(opened.evaluate));
  } finally {
    await opened.close();
  }
}

async function afterPlan(
  op: Operation,
  workdir: Workdir,
  basis: PlanBasis<Config, Plan>,
  given: OperationOptions,
): Promise<ConsoleOptions> {
  const { config, variables: unsaved } = await rootModuleKind(workdir).reread(op, basis, given);
  const variables = new Map([...plannedVariables(basis.plan), ...unsaved]);
  const state = basis.plan.priorState;
  const { options } = await engineOptionsFor(op, workdir, { config, state, variables }, given);
  return { ...options, state, variables, changes: allChanges(basis.plan) };
}

export function evaluatingText(evaluate: Console["evaluate"]): Evaluate {
  return async (text) => {
    const parsed = parseExpression({ name: "<console>", text });
    if (hasErrors(parsed.diagnostics)) return failed(parsed.diagnostics.map(veiledDiagnostic));
    const { value, diagnostics } = await evaluate(parsed.expression);
    const told = diagnostics.map(veiledDiagnostic);
    if (hasErrors(told)) return failed(told);
    return value.deepMarks.length > 0 ? veiled(ok(value, told)) : ok(value, told);
  };
}
