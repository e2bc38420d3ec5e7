import { type Output, Reading } from "@planwalk/configs";
import { joinWaits } from "@planwalk/deferring";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { containsMark, describeProblem, type Value, withMarks, withoutMarksDeep } from "@planwalk/values";
import { awaitDependsOn, evaluateAt } from "../expressions/evaluate.ts";
import { report } from "../expressions/site.ts";
import type { Evaluated } from "../instances.ts";
import type { ModuleInstance } from "../module-instance.ts";
import { checkConditions } from "./conditions.ts";
import { deprecationMark, reportDeprecated, withoutDeprecations } from "./deprecation.ts";
import { marksOf } from "./variables.ts";

/** A root output's value has no marks, since it is stored. A child's has those that it declares. */
export async function evaluateOutput(module: ModuleInstance, output: Output): Promise<Evaluated | undefined> {
  const { site, walk, caller } = module;
  const after = await awaitDependsOn(site, output.dependsOn);
  const subject = { kind: "output", name: `output.${output.name}` } as const;
  const checked = after && (await checkConditions(site, output.preconditions, subject, walk.phase.failedCondition));
  if (!after || !checked) return undefined;

  const settled = caller ? undefined : walk.phase.settledOutput?.(output.name);
  const evaluated = settled ? { value: settled } : await evaluateAt(site, output.expression);
  if (!evaluated) return undefined;
  const used =
    output.deprecated === undefined
      ? reportDeprecated(site, evaluated.value, () => output.expression.range)
      : withoutDeprecations(evaluated.value);
  const accepted = accept(output, used, !caller);
  if (!report(site, accepted.diagnostics) || !accepted.ok) return undefined;
  return {
    value: caller
      ? markedIfDeprecated(output, withMarks(accepted.value, marksOf(output)))
      : withoutMarksDeep(accepted.value),
    wait: joinWaits([after.wait, checked.wait, evaluated.wait]),
  };
}

export function markedIfDeprecated(output: Output, value: Value): Value {
  if (output.deprecated === undefined) return value;
  return withMarks(value, [deprecationMark(output, `output "${output.name}"`, output.deprecated)]);
}

function accept(output: Output, value: Value, isRoot: boolean): Outcome<Value> {
  const { name, type, typeDefaults, expression } = output;
  if (isRoot && !output.sensitive && containsMark(value, "sensitive")) {
    const detail = `Output "${name}" holds a sensitive value. To show that this is meant, add sensitive = true.`;
    return failed([error("Sensitive value in an output", detail, output.range)]);
  }
  if (!output.ephemeral && containsMark(value, "ephemeral")) {
    const remedy = isRoot ? "Root outputs are stored; ephemeralasnull() can take it out." : "Add ephemeral = true.";
    return failed([
      error("Ephemeral value not allowed here", `Output "${name}" holds one. ${remedy}`, expression.range),
    ]);
  }
  if (!type) return ok(value);

  const converted = Reading.convertToDeclaredType(value, { type, typeDefaults });
  if (converted.ok) return ok(converted.value);
  const why = output.sensitive || value.deepMarks.length > 0 ? "" : `: ${describeProblem(converted.problem)}`;
  return failed([
    error("Value does not fit the output", `This is not of the type of output "${name}"${why}.`, expression.range),
  ]);
}
