import type { Condition } from "@planwalk/configs/internal";
import { joinWaits, type Wait } from "@planwalk/deferring";
import {
  type Diagnostic,
  error,
  FAILED,
  formatPlace,
  type OrFailed,
  type Range,
  warning,
} from "@planwalk/diagnostics/internal";
import type { Expression } from "@planwalk/hcl";
import {
  boolType,
  containsMark,
  convert,
  describeType,
  stringType,
  type Type,
  type Value,
} from "@planwalk/values/internal";
import { withoutCopies } from "../expressions/copies.ts";
import { reportDeprecated } from "../expressions/deprecation.ts";
import { evaluateAt, type Waiting } from "../expressions/evaluate.ts";
import { valuesIn } from "../expressions/values-in-errors.ts";
import type { CheckedKind, CheckedSubject } from "../scope/check-results.ts";
import type { Site } from "../scope/scope.ts";

interface Subject extends Omit<CheckedSubject, "total"> {
  /** How many conditions it has in all, if these are only some of them. */
  readonly total?: number;
  /** Where to point when a condition does not hold, if not at the condition. */
  readonly blame?: Range;
}

const FAILURES: Record<CheckedKind, Pick<Diagnostic, "summary" | "code">> = {
  var: { summary: "Validation failed", code: "validation-failed" },
  output: { summary: "Condition of an output failed", code: "condition-of-an-output-failed" },
  resource: { summary: "Condition of a resource failed", code: "condition-of-a-resource-failed" },
  check: { summary: "Assertion failed", code: "assertion-failed" },
};

/** Checks conditions and records their results. One that is unknown is left for a later phase. */
export async function checkConditions(
  site: Site,
  conditions: readonly Condition[],
  subject: Subject,
  severity: Diagnostic["severity"],
): Promise<OrFailed<Waiting>> {
  const { scope } = site;
  if (conditions.length === 0 || scope.kind === "placeholder") return {};
  const checked = { ...subject, total: subject.total ?? conditions.length };

  let mayGoOn = true;
  const waits: (Wait | undefined)[] = [];
  for (const condition of conditions) {
    const judged = await judge(site, condition, subject.kind);
    if (judged) waits.push(judged.wait);
    if (judged && judged.holds !== undefined) scope.observer?.judged(condition.range, judged.holds);
    if (!judged || judged.holds !== false) {
      scope.recordCondition(checked, !judged ? "error" : judged.holds ? "pass" : "unknown");
      if (judged && !judged.holds && subject.kind === "check") site.reporter.report([notYetKnown(condition)]);
      mayGoOn &&= judged !== FAILED;
      continue;
    }
    const { message } = judged;
    scope.recordCondition(checked, "fail", message);
    const origin = subject.blame ? `\n\nThe rule is at ${formatPlace(condition.range)}.` : "";
    const detail = (message ?? "The condition is false, and its message cannot be shown.") + origin;
    const values =
      scope.kind === "template" ? [] : valuesIn(site, scope.uses(condition.condition), condition.condition);
    const range = subject.blame ?? condition.condition.range;
    site.reporter.report([
      withoutCopies(site, { severity, ...FAILURES[subject.kind], detail, range, ...(values.length > 0 && { values }) }),
    ]);
    mayGoOn &&= severity === "warning";
  }
  return mayGoOn && { wait: joinWaits(waits) };
}

/** Looks only for mistakes in the way that conditions are written, as `validate` does for resources and checks. */
export async function checkConditionsAreSound(site: Site, conditions: readonly Condition[]): Promise<boolean> {
  const evaluated = await Promise.all(
    conditions.flatMap(({ condition, errorMessage }) => [evaluateAt(site, condition), evaluateAt(site, errorMessage)]),
  );
  return !evaluated.includes(FAILED);
}

async function judge(site: Site, { condition, errorMessage }: Condition, kind: CheckedKind) {
  const [result, written] = await Promise.all([evaluateAt(site, condition), evaluateAt(site, errorMessage)]);
  if (result && kind !== "var") reportDeprecated(site, result.value, () => condition.range);
  if (written && kind !== "var") reportDeprecated(site, written.value, () => errorMessage.range);
  const verdict = result && required(site, result.value, boolType, condition, "A condition must be true or false");
  if (!result || !verdict || !written) return FAILED;
  const holds = verdict.kind === "bool" ? verdict.value : undefined;
  const wait = joinWaits([result.wait, written.wait]);
  // Terraform looks at a variable's message only when it is needed, and at any other always.
  if (written.value.kind === "null" || (kind === "var" && holds !== false)) return { holds, wait, message: undefined };

  const text = required(site, written.value, stringType, errorMessage, "An error message must be a string");
  // `validate` cannot say it yet, and the module may turn out to have no instance.
  if (text && text.kind === "unknown" && site.scope.kind === "template")
    return { holds: kind === "var" ? undefined : holds, wait, message: undefined };
  const secret = (["sensitive", "ephemeral"] as const).find((mark) => text && containsMark(text, mark));
  if (secret) {
    const detail = `It is made from a value that is ${secret}, so it is not shown.`;
    site.reporter.report([(kind === "var" ? error : warning)("Error message withheld", detail, errorMessage.range)]);
  }
  return text && { holds, wait, message: text.kind === "string" && !secret ? text.value.trim() : undefined };
}

function required(site: Site, value: Value, type: Type, { range }: Expression, rule: string): OrFailed<Value> {
  const converted = convert(value, type);
  if (converted.ok && value.kind !== "null") return converted.value;
  const found = value.kind === "null" ? "null" : `of type ${describeType(value.type)}`;
  return site.reporter.fail(error("Invalid condition", `${rule}, but this is ${found}.`, range));
}

function notYetKnown({ condition }: Condition): Diagnostic {
  return warning("Assertion not checked yet", "It reads a value that only apply will make known.", condition.range);
}
