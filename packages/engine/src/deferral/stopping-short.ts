import type { Cause, Run } from "@planwalk/deferring/internal";
import { type Diagnostic, error, formatPlace, warning } from "@planwalk/diagnostics/internal";
import type { Plan } from "@planwalk/plans/internal";

/** Warns of the replacements and the actions that a run leaves undone by ending here. */
export function stillOwed(run: Run): Diagnostic[] {
  return [...replacementsOwed(run), ...actionsOwed(run)];
}

function replacementsOwed({ replace }: Run): Diagnostic[] {
  if (replace.length === 0) return [];
  const list = replace.map((address) => `\n  ${address}`).join("");
  const detail = `The run ended before it had replaced these. Give each to the next one with -replace:${list}`;
  return [warning("Replacements are still owed", detail)];
}

function actionsOwed(run: Run): Diagnostic[] {
  const actions = [run, ...(run.components?.values() ?? [])].flatMap(({ owedActions = [] }) => owedActions);
  if (actions.length === 0) return [];
  const list = actions.map(({ action, event, resource }) => `\n  ${action} (${event} of ${resource})`).join("");
  return [warning("Actions have not run", `No later run will fire these. Give each to one with -invoke:${list}`)];
}

/** The error of a run that ends with changes deferred, with what they wait for. */
export function gaveUp(plan: Plan, summary: string): Diagnostic {
  const causes = new Set([...plan.deferred, ...plan.deferredModules].flatMap((deferred) => deferred.causes));
  const lines = new Set(Array.from(causes, (cause) => `\n  ${describe(cause)}`));
  return error(summary, `Changes are still deferred.${lines.size > 0 ? ` They wait for:${[...lines].join("")}` : ""}`);
}

function describe({ kind, subject, range, unknowns, words }: Cause): string {
  const start = `${subject}${range ? ` (${formatPlace(range)})` : ""}`;
  if (words) return `${start}: ${words}`;
  if (unknowns.length > 0) return `${start} needs ${unknowns.join(", ")}`;
  const isOwnExpression = kind === "count" || kind === "for_each" || kind === "enabled" || kind === "import_id";
  return isOwnExpression ? `${start} needs a value that no plan knows, as timestamp() and uuid() give` : start;
}
