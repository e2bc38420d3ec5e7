import { formatKey, parseStackTarget, type StackTarget } from "@planwalk/addrs/internal";
import { Reading } from "@planwalk/configs/internal";
import type { Diagnostic, Range } from "@planwalk/diagnostics";
import { asReference, type Block, evaluate } from "@planwalk/hcl/internal";
import { Numbers } from "@planwalk/values/internal";

/** Its addresses are relative to the stack that declares it. */
export interface Moved {
  readonly from: StackTarget;
  readonly to: StackTarget;
  readonly range?: Range;
}

export function readMoved({ body, range }: Block, diagnostics: Diagnostic[]): Moved | undefined {
  const content = Reading.Content.closed(body, { required: ["from", "to"] }, diagnostics);
  const [from, to] = ["from", "to"].map((name) => {
    const expression = content.expression(name);
    if (!expression) return undefined;
    const reference = asReference(expression);
    const steps = reference?.steps.map((step) => {
      if (step.kind === "attribute") return `.${step.name}`;
      const key = step.kind === "index" ? evaluate(step.key).value : undefined;
      if (key?.kind === "number") return formatKey(Numbers.toDouble(key.value));
      return key?.kind === "string" ? formatKey(key.value) : "[]";
    });
    const target = reference && parseStackTarget([reference.root, ...(steps ?? [])].join(""));
    const detail = `"${name}" names an embedded stack, a component or a part of one, with constant keys: component.a["k"].`;
    if (!target?.ok) content.report("Invalid address to move", detail, expression.range);
    return target?.ok ? target.value : undefined;
  });
  const problem = from && to && mismatchOf({ from, to });
  if (problem) content.report("Invalid address to move", problem, range);
  return from && to && { from, to, range };
}

/** Why the two ends of a move cannot be one thing, if they cannot. */
export function mismatchOf({ from, to }: Moved): string | undefined {
  const kindOf = ({ steps, inside }: StackTarget) => inside?.kind ?? steps.at(-1)?.kind;
  if (kindOf(from) !== kindOf(to)) return `A ${kindOf(from)} cannot become a ${kindOf(to)}.`;
  return from.text === to.text ? "The two addresses are the same." : undefined;
}
