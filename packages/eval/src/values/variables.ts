import { Reading, type Variable } from "@planwalk/configs";
import { joinWaits } from "@planwalk/deferring";
import { error, failed, type Outcome, ok, type Range, warning } from "@planwalk/diagnostics";
import {
  containsMark,
  describeProblem,
  describeType,
  type Mark,
  unknownValue,
  type Value,
  withMarks,
  withoutOptional,
} from "@planwalk/values";
import { evaluateAt } from "../expressions/evaluate.ts";
import { recovers, report } from "../expressions/site.ts";
import { type Evaluated, Instances } from "../instances.ts";
import type { ModuleInstance } from "../module-instance.ts";
import type { GivenValue } from "../walk.ts";
import { checkConditions } from "./conditions.ts";
import { isSilenced, reportDeprecated } from "./deprecation.ts";

/** What is given, else the default; converted, marked as declared, and validated. */
export async function evaluateVariable(module: ModuleInstance, variable: Variable): Promise<Evaluated | undefined> {
  const input = await inputFor(module, variable);
  if (!input) return undefined;
  const range = input.given?.range ?? variable.range;
  const accepted = acceptVariable(variable, input.given?.value, range);
  if (!report(module.site, accepted.diagnostics) || !accepted.ok) return undefined;

  const isSet = input.given && input.given.value.kind !== "null" && (module.caller || module.kind === "instance");
  if (variable.deprecated !== undefined && isSet && !isSilenced(module.caller ?? module.site)) {
    const detail = `Variable "${variable.name}" is deprecated. ${variable.deprecated}`;
    report(module.site, [warning("Use of a deprecated variable", detail, range)]);
  }

  const evaluated = { value: withMarks(accepted.value, marksOf(variable)), wait: input.wait };
  if (variable.validations.length === 0) return evaluated;
  const site = { ...module.site, owner: variable, own: Instances.of(evaluated) };
  const subject = { kind: "var", name: `var.${variable.name}`, blame: range } as const;
  const checked = await checkConditions(site, variable.validations, subject, "error");
  return checked && { value: evaluated.value, wait: joinWaits([evaluated.wait, checked.wait]) };
}

/** A variable as `validate` sees it. */
export function unknownInput(variable: Variable): Value {
  return withMarks(unknownValue(withoutOptional(variable.type)), marksOf(variable));
}

async function inputFor(
  module: ModuleInstance,
  variable: Variable,
): Promise<({ readonly given: GivenValue | undefined } & Pick<Evaluated, "wait">) | undefined> {
  const { caller } = module;
  if (!caller) return { given: module.kind === "template" ? { value: unknownValue() } : module.walk.given(variable) };

  const argument = module.static.node.call?.arguments.get(variable.name)?.expression;
  // The loader has reported the missing argument.
  if (!argument && !variable.default && recovers(caller)) return undefined;
  if (!argument) return { given: undefined, wait: caller.wait };
  const evaluated = await evaluateAt(caller, argument);
  if (!evaluated) return undefined;
  // The marks stay on, so the module hears of the deprecation too if it uses the value.
  reportDeprecated(caller, evaluated.value, () => argument.range);
  return { given: { value: evaluated.value, range: argument.range }, wait: evaluated.wait };
}

/** Applies the default and converts. */
export function acceptVariable(variable: Variable, given: Value | undefined, range: Range): Outcome<Value> {
  const refuse = (summary: string, detail: string) => failed([error(summary, detail, range)]);
  const { name, type, nullable } = variable;
  const chosen = !given || (given.kind === "null" && !nullable) ? variable.default : given;
  if (!chosen && given) return refuse("Null not allowed", `Variable "${name}" is not nullable and has no default.`);
  if (!chosen) {
    return refuse(
      "Variable needs a value",
      `Variable "${name}" has no default. Set it with -var, -var-file or TF_VAR_${name}.`,
    );
  }
  if (!variable.ephemeral && containsMark(chosen, "ephemeral")) {
    return refuse("Ephemeral value not allowed here", `Variable "${name}" takes one only if it says ephemeral = true.`);
  }

  const converted = Reading.convertToDeclaredType(chosen, variable);
  if (converted.ok) return ok(converted.value);
  // The path to the fault may hold the keys of a secret.
  const isSecret = variable.sensitive || variable.ephemeral || chosen.deepMarks.length > 0;
  const why = isSecret ? `it must be of type ${describeType(type)}` : describeProblem(converted.problem);
  return refuse("Value does not fit the variable", `This value cannot be used for variable "${name}": ${why}.`);
}

export function marksOf(declaration: { readonly sensitive: boolean; readonly ephemeral: boolean }): Mark[] {
  return (["sensitive", "ephemeral"] as const).filter((mark) => declaration[mark]);
}
