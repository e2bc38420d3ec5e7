import { failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { openConsole } from "@planwalk/engine";
import { parseExpression } from "@planwalk/hcl";
import type { Value } from "@planwalk/values";
import { veiled, veiledDiagnostic } from "../edge/veil.ts";
import type { Job } from "../job.ts";
import type { RunOptions } from "../options.ts";
import type { Site } from "../site/site.ts";
import { stateIn } from "../state/open.ts";
import { prepareRun } from "./prepare.ts";

export type Evaluate = (expression: string) => Promise<Outcome<Value>>;

/** The state is read once and not locked, so a console that is left open holds no one up. */
export async function withConsole<T>(
  job: Job,
  site: Site,
  options: RunOptions,
  use: (evaluate: Evaluate) => Promise<T>,
): Promise<T> {
  const { engine, variables, session } = await prepareRun(job, site, options);
  const opened = job.take(await openConsole({ ...engine.options, state: stateIn(session), variables }));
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
