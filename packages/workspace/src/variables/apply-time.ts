import type { Variable } from "@planwalk/configs/internal";
import { type Diagnostic, error, failed, hasErrors, type Outcome, ok, warning } from "@planwalk/diagnostics/internal";
import type { InputValues } from "@planwalk/engine/internal";
import type { GivenValue } from "@planwalk/eval/internal";
import { applyDefaults } from "@planwalk/hcl";
import type { Plan } from "@planwalk/plans";
import { convert, identical, type Value } from "@planwalk/values";
import type { Assignments } from "./sources.ts";
import { inputValues } from "./values.ts";

/**
 * A plan fixes the value of every variable but the ephemeral ones, which it does not store. Those that were set for the
 * plan must be set again, and no others. `remembered` has them if the plan was made in this process.
 */
export function applyTimeValues(
  plan: Plan,
  assignments: Assignments,
  variables: ReadonlyMap<string, Variable>,
  remembered: InputValues = new Map(),
): Outcome<InputValues> {
  const given = inputValues(assignments, variables);
  if (!given.ok) return given;
  const diagnostics = [...given.diagnostics];
  const values = new Map<string, GivenValue>();

  for (const [name, variable] of variables) {
    const input = given.value.get(name);
    const origin = assignments.byName.get(name)?.origin;
    const isExplicit = origin !== "environment" && origin !== "automatic file";
    if (plan.applyTimeVariables.includes(name)) {
      const value = input && isExplicit ? input : (remembered.get(name) ?? input);
      if (value) values.set(name, value);
      else diagnostics.push(notGivenAgain(name));
    } else if (input && variable.ephemeral) {
      if (input.value.kind !== "null") diagnostics.push(notGivenBefore(name));
    } else if (input && origin !== "automatic file" && !isSame(input.value, plan.variables.get(name), variable)) {
      const fact = `The plan was made with another value for "${name}", and is applied with that one.`;
      if (isExplicit) diagnostics.push(error("A plan's variables cannot change", `${fact} Plan again to change it.`));
      else if (remembered.size === 0)
        diagnostics.push({ ...warning(`TF_VAR_${name} is not used`, fact), code: "environment-variable-is-not-used" });
    }
  }
  return hasErrors(diagnostics) ? failed(diagnostics) : ok(values, diagnostics);
}

function isSame(given: Value, planned: Value | undefined, variable: Variable): boolean {
  const declared = (value: Value) => {
    if (value.kind === "null" && !variable.nullable && variable.default) return variable.default;
    const converted = convert(
      variable.typeDefaults ? applyDefaults(variable.typeDefaults, value) : value,
      variable.type,
    );
    return converted.ok ? converted.value : value;
  };
  const expected = planned ?? variable.default;
  return expected !== undefined && identical(declared(given), declared(expected));
}

function notGivenAgain(name: string): Diagnostic {
  const detail = `"${name}" was set for the plan, which does not store ephemeral values. Give it a value again.`;
  return error("An ephemeral variable needs its value again", detail);
}

function notGivenBefore(name: string): Diagnostic {
  const detail = `"${name}" had no value when the plan was made, so it cannot have one now. Plan again with it set.`;
  return error("An ephemeral variable was not set for the plan", detail);
}
