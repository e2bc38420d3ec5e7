import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { openConsole } from "@planwalk/engine";
import { parseExpression } from "@planwalk/hcl";
import type { Value } from "@planwalk/values";
import { veiled, veiledDiagnostic } from "../edge/veil.ts";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { openEngine } from "./engine.ts";

/** Evaluates one expression of a console. */
export type Evaluate = (expression: string) => Promise<Outcome<Value>>;

/** The state is read once and not locked, so a console that is left open holds no one up. */
export async function withConsole<T>(
  op: Operation,
  workdir: Workdir,
  options: OperationOptions,
  use: (evaluate: Evaluate) => Promise<T>,
): Promise<T> {
  const opened = op.take(await openConsole((await openEngine(op, workdir, options)).options));
  try {
    return await use(async (text) => {
      const parsed = parseExpression({ name: "<console>", text });
      if (hasErrors(parsed.diagnostics)) return failed(parsed.diagnostics.map(veiledDiagnostic));
      const { value, diagnostics } = await opened.evaluate(parsed.expression);
      const told = diagnostics.map(veiledDiagnostic);
      if (hasErrors(told)) return failed(told);
      return value.deepMarks.length > 0 ? veiled(ok(value, told)) : ok(value, told);
    });
  } finally {
    await opened.close();
  }
}
