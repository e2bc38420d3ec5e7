import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import { type Attribute, evaluate, type Scope } from "@planwalk/hcl/internal";
import { describeProblem, type Value } from "@planwalk/values";
import { withMarks } from "@planwalk/values/internal";
import { convertToDeclaredType } from "../blocks/variable.ts";
import type { Variable } from "../model/module.ts";
import { type ConstantSurroundings, constantScope } from "./constant-scope.ts";

/** What was given for a variable, and where. */
interface Input {
  readonly value: Value;
  readonly range: Range;
}

/** The values of a module's `const` variables, and the scope in which the sources of its calls are evaluated. */
export interface Constants {
  readonly values: ReadonlyMap<string, Value>;
  readonly scope: Scope;
  readonly diagnostics: readonly Diagnostic[];
}

export function evaluateConstantArgument({ name, expression }: Attribute, scope: Scope, into: Diagnostic[]): Input {
  const { value, diagnostics } = evaluate(expression, scope);
  into.push(...diagnostics);
  if (diagnostics.length === 0 && !value.isWhollyKnown) {
    const detail = `"${name}" is needed while modules are loaded, so its value can use only what is known by then, such as literals.`;
    into.push(error("Value is not constant", detail, expression.range));
  }
  return { value, range: expression.range };
}

function constantValue(variable: Variable, input: Input | undefined, into: Diagnostic[]): Value | undefined {
  const { name, range } = variable;
  if (!input || (input.value.kind === "null" && !variable.nullable)) {
    if (!variable.default) {
      const detail = `"${name}" has no default, and its value is needed before anything is planned. Give it one with -var, a file or TF_VAR_${name}.`;
      into.push(error("Variable needs a value", detail, input?.range ?? range));
    }
    return variable.default;
  }
  const converted = convertToDeclaredType(input.value, variable);
  if (converted.ok) return converted.value;
  const reason = input.value.deepMarks.length > 0 ? "" : `: ${describeProblem(converted.problem)}`;
  into.push(
    error("Unusable value for a variable", `The value does not fit the type of "${name}"${reason}.`, input.range),
  );
  return undefined;
}

/** A constant is judged before it chooses a module. Conditions that cannot be decided yet are left for planning. */
function failedValidations(variable: Variable, scope: Scope, range: Range): Diagnostic[] {
  return variable.validations.flatMap(({ condition, errorMessage }) => {
    const verdict = evaluate(condition, scope).value;
    if (verdict.kind !== "bool" || verdict.value) return [];
    const message = evaluate(errorMessage, scope).value;
    const canShow = message.kind === "string" && message.marks.length === 0;
    return error(
      "Unusable value for a variable",
      canShow ? message.value : `"${variable.name}" fails a validation.`,
      range,
    );
  });
}

/** Any variable may serve, so one is asked for only when it is used. */
function bindOnDemand(
  surroundings: ConstantSurroundings,
  inputFor: (variable: Variable, into: Diagnostic[]) => Input | undefined,
): Constants {
  const values = new Map<string, Value>();
  const scope = constantScope(surroundings, (name, into) => {
    const variable = surroundings.module.variables.get(name);
    if (!variable || values.has(name)) return values.get(name);
    const value = constantValue(variable, inputFor(variable, into), into);
    if (!value) return undefined;
    const marks = (["sensitive", "ephemeral"] as const).filter((mark) => variable[mark]);
    values.set(name, withMarks(value, marks));
    return values.get(name);
  });
  return { values, scope, diagnostics: [] };
}

export function bindConstants(
  surroundings: ConstantSurroundings,
  inputFor: (variable: Variable, into: Diagnostic[]) => Input | undefined,
): Constants {
  if (surroundings.module.dialect.hasEarlyVariables) return bindOnDemand(surroundings, inputFor);
  const diagnostics: Diagnostic[] = [];
  const values = new Map<string, Value>();
  const scope = constantScope(surroundings, (name) => values.get(name));
  const given = [...surroundings.module.variables.values()]
    .filter((variable) => variable.const)
    .map((variable) => ({ variable, input: inputFor(variable, diagnostics) }));
  for (const { variable, input } of given) {
    const value = constantValue(variable, input, diagnostics);
    if (value) values.set(variable.name, value);
  }
  // One constant's validation may use another, so all are bound first.
  for (const { variable, input } of given) {
    diagnostics.push(...failedValidations(variable, scope, (input ?? variable).range));
  }
  return { values, scope, diagnostics };
}
