import { type Output, Reading } from "@planwalk/configs/internal";
import { joinWaits } from "@planwalk/deferring";
import {
  type Diagnostic,
  error,
  FAILED,
  failed,
  type OrFailed,
  type Outcome,
  ok,
} from "@planwalk/diagnostics/internal";
import { containsMark, describeProblem, type Value, withMarks, withoutMarksDeep } from "@planwalk/values/internal";
import type { Evaluated } from "../cells/instances.ts";
import {
  deprecationMark,
  passesDeprecationsOn,
  reportDeprecated,
  withoutDeprecations,
} from "../expressions/deprecation.ts";
import { awaitDependsOn } from "../expressions/evaluate.ts";
import { evaluateNamed } from "../expressions/remembered.ts";
import type { Site } from "../scope/scope.ts";
import { checkConditions } from "./conditions.ts";
import { marksOf } from "./variables.ts";

interface OutputRules {
  readonly failedCondition: Diagnostic["severity"];
  /** A root module's output, which is stored. Its value has no marks, and any other has those that it declares. */
  readonly isStored: boolean;
  /** What an earlier phase found it to be. */
  readonly planned?: Value | undefined;
}

export async function evaluateOutput(site: Site, output: Output, rules: OutputRules): Promise<OrFailed<Evaluated>> {
  const after = await awaitDependsOn(site, output.dependsOn);
  const subject = { kind: "output", name: `output.${output.name}` } as const;
  const checked = after && (await checkConditions(site, output.preconditions, subject, rules.failedCondition));
  if (!after || !checked) return FAILED;

  const evaluated = rules.planned
    ? { value: rules.planned }
    : await evaluateNamed(site, output.expression, {
        scope: site.scope,
        name: subject.name,
        isEphemeral: output.ephemeral,
      });
  if (!evaluated) return FAILED;
  const used =
    output.deprecated === undefined || !passesDeprecationsOn(site)
      ? reportDeprecated(site, evaluated.value, () => output.expression.range)
      : withoutDeprecations(evaluated.value);
  const accepted = site.reporter.take(accept(output, used, rules.isStored));
  if (!accepted) return FAILED;
  site.scope.observer?.reached(output.range);
  return {
    value: rules.isStored
      ? withoutMarksDeep(accepted)
      : markedIfDeprecated(output, withMarks(accepted, marksOf(output))),
    wait: joinWaits([after.wait, checked.wait, evaluated.wait]),
  };
}

export function markedIfDeprecated(output: Output, value: Value): Value {
  if (output.deprecated === undefined) return value;
  return withMarks(value, [deprecationMark(output, `output "${output.name}"`, output.deprecated)]);
}

function accept(output: Output, value: Value, isStored: boolean): Outcome<Value> {
  const { name, type, typeDefaults, expression } = output;
  if (isStored && !output.sensitive && containsMark(value, "sensitive")) {
    const detail = `Output "${name}" holds a sensitive value. To show that this is meant, add sensitive = true.`;
    return failed([error("Sensitive value in an output", detail, output.range)]);
  }
  if (!output.ephemeral && containsMark(value, "ephemeral")) {
    const remedy = isStored ? "Root outputs are stored; ephemeralasnull() can take it out." : "Add ephemeral = true.";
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
