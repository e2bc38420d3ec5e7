import { Reading, type Variable } from "@planwalk/configs/internal";
import { joinWaits, type Wait } from "@planwalk/deferring";
import { error, FAILED, failed, type OrFailed, type Outcome, ok, type Range } from "@planwalk/diagnostics/internal";
import {
  containsMark,
  describeProblem,
  describeType,
  type Mark,
  unknownValue,
  type Value,
  withMarks,
  withoutOptional,
} from "@planwalk/values/internal";
import { type Evaluated, Instances } from "../cells/instances.ts";
import type { Site } from "../scope/scope.ts";
import { checkConditions } from "./conditions.ts";

/** A value for a variable, not yet converted to its type. */
export interface GivenValue {
  readonly value: Value;
  /** Where it was written, if in a file. */
  readonly range?: Range;
}

/** What is given, else the default; converted, marked as declared, and validated. */
export async function evaluateVariable(
  site: Site,
  variable: Variable,
  given: GivenValue | undefined,
  wait: Wait | undefined,
): Promise<OrFailed<Evaluated>> {
  const range = given?.range ?? variable.range;
  const accepted = site.reporter.take(acceptVariable(variable, given?.value, range));
  if (!accepted) return FAILED;
  const evaluated = { value: withMarks(accepted, marksOf(variable)), wait };
  if (variable.validations.length === 0) return evaluated;

  const own = { ...site, owner: variable, own: Instances.of(evaluated) };
  const subject = { kind: "var", name: `var.${variable.name}`, blame: range } as const;
  const checked = await checkConditions(own, variable.validations, subject, "error");
  return checked && { value: evaluated.value, wait: joinWaits([wait, checked.wait]) };
}

/** A variable as `validate` sees it. */
export function unknownInput(variable: Variable): Value {
  return withMarks(unknownValue(withoutOptional(variable.type)), marksOf(variable));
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
