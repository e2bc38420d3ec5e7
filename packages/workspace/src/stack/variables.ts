import { Reading } from "@planwalk/configs/internal";
import { type Diagnostic, didYouMean, error, warning } from "@planwalk/diagnostics/internal";
import type { GivenValue } from "@planwalk/eval/internal";
import type { StackConfig } from "@planwalk/stack-runtime";
import { containsMark, describeType } from "@planwalk/values/internal";
import type { Operation } from "../operation.ts";
import type { Assignments } from "../variables/sources.ts";
import { inputValues } from "../variables/values.ts";
import type { Chosen } from "./configuration.ts";

/** Messages point at the deployment's header, since the line of a value may hold a secret. */
export function deploymentValues({ inputs, range }: Chosen): Map<string, GivenValue> {
  return new Map(Array.from(inputs, ([name, value]) => [name, { value, range }]));
}

export function checkDeployment({ root: { variables } }: StackConfig, deployment: Chosen): Diagnostic[] {
  return [...deployment.inputs].flatMap(([name, value]) => {
    const variable = variables.get(name);
    const fact = `Deployment "${deployment.name}" sets "${name}"`;
    if (!variable) {
      const detail = `${fact}, which the stack does not declare.${didYouMean(name, variables.keys())}`;
      return warning("Value for an undeclared variable", detail, deployment.range);
    }
    if (containsMark(value, "ephemeral") && !variable.ephemeral)
      return error("Invalid inputs", `${fact} to an ephemeral value, so it needs ephemeral = true.`, deployment.range);
    if (Reading.convertToDeclaredType(value, variable).ok) return [];
    return error(
      "Invalid inputs",
      `${fact} to a value that is not of type ${describeType(variable.type)}.`,
      deployment.range,
    );
  });
}

/** A deployment's inputs win over the environment and automatic files, and lose to what is given for this one run. */
export function stackValues(op: Operation, config: StackConfig, deployment: Chosen, assignments: Assignments) {
  op.check(checkDeployment(config, deployment));
  const values = new Map(op.take(inputValues(assignments, config.root.variables)));
  for (const [name, value] of deploymentValues(deployment)) {
    const origin = assignments.byName.get(name)?.origin ?? "environment";
    if (origin === "environment" || origin === "automatic file") values.set(name, value);
  }
  return values;
}
