import type { Module } from "@planwalk/configs/internal";
import { type Diagnostic, didYouMean, error, warning } from "@planwalk/diagnostics/internal";
import type { InputValues } from "@planwalk/engine/internal";
import type { GivenValue } from "@planwalk/eval/internal";
import type { RunBlock } from "../files/model.ts";
import type { FileNames } from "./names.ts";
import { assertedBy } from "./order.ts";

/** The values of a run's own variables, and of those that its module declares. The run's win over the file's, and those over any from outside. */
export function inputsOf(
  run: RunBlock,
  { variables: declared }: Module,
  names: FileNames,
  diagnostics: Diagnostic[],
): InputValues {
  const inputs = new Map<string, GivenValue>();
  const asserted = new Set(assertedBy(run));
  for (const { name, expression, nameRange } of run.variables.values()) {
    const given = names.evaluate(expression, diagnostics);
    if (given) inputs.set(name, given);
    if (declared.has(name) || asserted.has(`var.${name}`)) continue;
    const detail = `The module declares no variable "${name}", and no assertion reads it.${didYouMean(name, declared.keys())}`;
    diagnostics.push(warning("Value for an undeclared variable", detail, nameRange));
  }
  for (const [name, variable] of declared) {
    if (variable.sensitive || variable.ephemeral) names.withhold(name, run.variables.get(name)?.expression);
    const given = run.variables.has(name)
      ? undefined
      : (names.ofFile(name) ?? names.fromOutside(variable, diagnostics));
    if (given) inputs.set(name, given);
  }
  for (const [name, { value, range }] of inputs) {
    const detail = `The value of "${name}" comes from an output that its run has only planned. Let that run apply, or override what it reads.`;
    if (!value.isWhollyKnown) diagnostics.push(error("Value is not known", detail, range));
  }
  return inputs;
}
