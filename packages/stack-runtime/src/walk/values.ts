import { type Condition, Reading, type Variable } from "@planwalk/configs";
import { error, type Range } from "@planwalk/diagnostics";
import { acceptVariable, marksOf } from "@planwalk/eval";
import {
  boolType,
  containsInfinity,
  containsMark,
  convert,
  describeProblem,
  describeType,
  stringType,
  type Value,
  withMarks,
} from "@planwalk/values";
import type { StackOutput } from "../config/model.ts";
import { holdsProvider } from "../providers/reference.ts";
import { allOf, type Evaluated } from "./evaluated.ts";
import { evaluateAt, type Site } from "./expressions.ts";

/** What is given, else the default; converted, marked as declared, and validated. */
export async function evaluateVariable(site: Site, variable: Variable): Promise<Evaluated | undefined> {
  const inputs = await site.stack.inputs();
  if (!inputs) return undefined;
  const given = inputs.values.get(variable.name);
  const range = given?.range ?? variable.range;
  const accepted = site.stack.walk.run.take(acceptVariable(variable, given?.value, range));
  if (!accepted) return undefined;
  const value = withMarks(accepted, marksOf(variable));
  const own = { ...site, bound: new Map([[`var.${variable.name}`, value]]) };
  const isValid = await allOf(variable.validations.map((rule) => checkRule(own, rule, variable, range)));
  return isValid && { value, upstream: inputs.upstream };
}

async function checkRule(site: Site, rule: Condition, { name }: Variable, blame: Range): Promise<true | undefined> {
  const { run } = site.stack.walk;
  const [result, message] = await Promise.all([evaluateAt(site, rule.condition), evaluateAt(site, rule.errorMessage)]);
  if (!result || !message) return undefined;
  const verdict = convert(result.value, boolType);
  if (!verdict.ok || verdict.value.kind === "null")
    return void run.report([error("Invalid condition", "It must be either true or false.", rule.condition.range)]);
  if (verdict.value.kind !== "bool" || verdict.value.value) return true;
  return void run.report([error(`Invalid value for variable "${name}"`, textOfMessage(message.value), blame)]);
}

function textOfMessage(message: Value): string {
  if (message.deepMarks.length > 0) return "Its error message is made from a secret, and so is not shown.";
  const text = convert(message, stringType);
  return text.ok && text.value.kind === "string" ? text.value.value.trim() : "Its error message is not a known string.";
}

export async function evaluateOutput(site: Site, output: StackOutput): Promise<Evaluated | undefined> {
  const { name, expression } = output;
  const evaluated = await evaluateAt(site, expression);
  if (!evaluated) return undefined;
  const { value, upstream } = evaluated;
  const refuse = (problem: string) =>
    void site.stack.walk.run.report([error("Invalid output value", `Output "${name}" ${problem}.`, expression.range)]);
  if (!output.ephemeral && containsMark(value, "ephemeral"))
    return refuse("holds an ephemeral value, but is not ephemeral");
  if (site.stack.address.steps.length === 0 && (holdsProvider(value.type) || containsInfinity(value)))
    return refuse("holds a provider configuration or an infinite number, neither of which can be stored");

  const converted = Reading.convertToDeclaredType(value, output);
  if (converted.ok) return { value: withMarks(converted.value, marksOf(output)), upstream };
  const why = output.sensitive || value.deepMarks.length > 0 ? "" : `: ${describeProblem(converted.problem)}`;
  return refuse(`is not of type ${describeType(output.type)}${why}`);
}
