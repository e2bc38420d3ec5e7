import type { Condition } from "@planwalk/configs/internal";
import { type Diagnostic, error, hasErrors, warning } from "@planwalk/diagnostics/internal";
import { PendingCall } from "@planwalk/eval/internal";
import { type Evaluation, type Expression, evaluate, referencesIn, type Scope } from "@planwalk/hcl/internal";
import { boolType, convert, hasSecretMark, SecretTexts, stringType, type Value } from "@planwalk/values/internal";
import { describeOperands } from "./operands.ts";
import type { RunOutcome } from "./outcome.ts";
import type { TestStatus } from "./results.ts";

export async function checkAssertion(
  { condition, errorMessage }: Condition,
  outcome: RunOutcome,
  diagnostics: Diagnostic[],
): Promise<TestStatus> {
  const report = (...found: readonly Diagnostic[]): TestStatus => {
    diagnostics.push(...found);
    return "error";
  };
  const names = await outcome.scopeFor([...referencesIn(condition), ...referencesIn(errorMessage)], diagnostics);
  if (!names) return "error";
  const result = await evaluateFully(condition, names.scope);
  const message = await evaluateFully(errorMessage, names.scope);
  report(...result.diagnostics, ...message.diagnostics);
  if (hasErrors(result.diagnostics) || hasErrors(message.diagnostics)) return "error";

  const text = convert(message.value, stringType);
  if (!text.ok || text.value.kind === "null")
    return report(error("Invalid condition", "An error message must be a string.", errorMessage.range));
  if (isSecret(text.value))
    report(warning("Error message withheld", "It is made from a secret, so it is never shown.", errorMessage.range));

  const verdict = convert(result.value, boolType);
  if (!verdict.ok || verdict.value.kind === "null")
    return report(error("Invalid condition", "A condition must be true or false.", condition.range));
  if (verdict.value.kind === "bool" && verdict.value.value) return "pass";

  // A provider sees no marks, so its copy of a secret has none.
  const secrets = new SecretTexts(names.read);
  const shown = async (expression: Expression) => {
    const { value, diagnostics } = await evaluateFully(expression, names.scope);
    return hasErrors(diagnostics) ? undefined : secrets.mark(value);
  };
  const { values, diff } = await describeOperands(condition, shown);
  if (verdict.value.kind !== "bool") {
    const detail =
      "It reads a value that this run has not made known. Use command = apply, or an override with override_during = plan.";
    return report({ ...error("Assertion is not known", detail, condition.range), values });
  }
  const detail = [messageOf(secrets.mark(text.value)), diff].filter(Boolean).join("\n\n");
  report({ ...error("Test assertion failed", detail, condition.range), values });
  return "fail";
}

/** A call of a provider's function suspends an expression until its answer has come. */
async function evaluateFully(expression: Expression, scope: Scope): Promise<Evaluation> {
  try {
    return evaluate(expression, scope);
  } catch (thrown) {
    if (!(thrown instanceof PendingCall)) throw thrown;
    await thrown.answered;
    return evaluateFully(expression, scope);
  }
}

const isSecret = (value: Value) => hasSecretMark(value.deepMarks);

function messageOf(message: Value): string {
  const isShown = message.kind === "string" && !isSecret(message);
  return isShown ? message.value.trim() : "The condition is false, and its message cannot be shown.";
}
