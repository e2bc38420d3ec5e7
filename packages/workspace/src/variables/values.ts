import type { Variable } from "@planwalk/configs/internal";
import {
  type Diagnostic,
  didYouMean,
  error,
  failed,
  hasErrors,
  type Outcome,
  ok,
  type SourceFile,
  warning,
} from "@planwalk/diagnostics/internal";
import type { InputValues } from "@planwalk/engine/internal";
import { type GivenValue, valueFrom } from "@planwalk/eval/internal";
import { type Expression, evaluate, parseExpression } from "@planwalk/hcl";
import { containsMark, isPrimitiveType, stringValue, type Value, withoutMarksDeep } from "@planwalk/values/internal";
import { isSecret, maskedFile, pointingInto, within, withoutSecrets } from "./masking.ts";
import type { Assignment, Assignments } from "./sources.ts";

/** The values of the declared variables that were given one. The engine converts them and applies defaults. */
export function inputValues(assignments: Assignments, variables: ReadonlyMap<string, Variable>): Outcome<InputValues> {
  const diagnostics = [...assignments.unreadable];
  const shownFiles = new Map<SourceFile, SourceFile>();
  for (const source of assignments.files) {
    const shown = withoutSecrets(source, variables);
    shownFiles.set(source.file, shown);
    diagnostics.push(...pointingInto(shown, source.diagnostics, shown.text !== source.file.text));
  }
  if (hasErrors(diagnostics)) return failed(diagnostics);

  const values = new Map<string, GivenValue>();
  for (const [name, assignment] of assignments.byName) {
    const variable = variables.get(name);
    if (!variable) {
      diagnostics.push(...undeclared(assignment, variables));
      continue;
    }
    const shown = "attribute" in assignment ? shownFiles.get(assignment.attribute.range.file) : undefined;
    const value = valueFor(assignment, variable, shown);
    diagnostics.push(...value.diagnostics);
    if (value.ok) values.set(name, value.value);
  }
  return hasErrors(diagnostics) ? failed(diagnostics) : ok(values, diagnostics);
}

/** `shown` is the copy of a variables file that messages may quote. */
export function valueFor(assignment: Assignment, variable: Variable, shown?: SourceFile): Outcome<GivenValue> {
  if (assignment.origin === "caller") return plainValue(variable, assignment.value, assignment.mayBeUnknown);
  if ("attribute" in assignment) {
    const { expression } = assignment.attribute;
    const file = shown ?? maskedFile(expression.range.file);
    const value = constantIn(file, expression, variable);
    return value.ok ? ok({ value: value.value, range: within(file, expression.range) }) : value;
  }
  // Text is taken as it is, unless the declared type needs more than a string can say.
  if (!variable.hasType || isPrimitiveType(variable.type)) return ok({ value: stringValue(assignment.text) });
  const source = { name: `<value for var.${assignment.name}>`, text: assignment.text };
  const file = isSecret(variable) ? maskedFile(source) : source;
  const { expression, diagnostics } = parseExpression(source);
  if (hasErrors(diagnostics)) return failed(pointingInto(file, diagnostics, isSecret(variable)));
  const value = constantIn(file, expression, variable);
  return value.ok ? ok({ value: value.value }) : value;
}

function constantIn(shown: SourceFile, expression: Expression, variable: Variable): Outcome<Value> {
  const { value, diagnostics } = evaluate(expression);
  return hasErrors(diagnostics) ? failed(pointingInto(shown, diagnostics, isSecret(variable))) : ok(value);
}

function plainValue(variable: Variable, plain: unknown, mayBeUnknown = false): Outcome<GivenValue> {
  const { name } = variable;
  try {
    const value = valueFrom(plain);
    if (!value.isWhollyKnown && !mayBeUnknown) throw new TypeError("Only inspect takes a value that is unknown.");
    // A plan shows and stores its variables by how they are declared.
    if (containsMark(value, "sensitive") && !isSecret(variable))
      throw new TypeError("It is sensitive, so the variable must say sensitive = true.");
    return ok({ value: withoutMarksDeep(value) });
  } catch (thrown) {
    if (!(thrown instanceof Error)) throw thrown;
    return failed([error("Invalid value for a variable", `The value for "${name}" cannot be used: ${thrown.message}`)]);
  }
}

/** The environment and variable files are often shared between configurations; a flag is meant for this one. */
function undeclared(assignment: Assignment, variables: ReadonlyMap<string, Variable>): Diagnostic[] {
  if (assignment.origin === "environment") return [];
  const summary = "Value for an undeclared variable";
  const fact = `the root module declares no variable "${assignment.name}".${didYouMean(assignment.name, variables.keys())}`;
  return "attribute" in assignment
    ? [warning(summary, `${assignment.attribute.range.file.name} gives a value that is not used: ${fact}`)]
    : [error(summary, `A value was given, but ${fact}`)];
}
