import { type Diagnostic, hasErrors, Reporter } from "@planwalk/diagnostics/internal";
import { parseExpression } from "@planwalk/hcl";
import { unknownValue, withMarks } from "@planwalk/values";
import { marksOf } from "../declarations/variables.ts";
import { evaluateAt } from "../expressions/evaluate.ts";
import type { ModuleInstance } from "../module/walk.ts";
import { type Plain, type PlainObject, plainObjectOf, plainOf, UNKNOWN } from "./plain.ts";

// What can be asked of the root module after an inspection. There is none if that did not come to its end.

/** What an expression comes to in the root module. */
export interface EvaluatedExpression {
  readonly ok: boolean;
  /** `UNKNOWN` after an error. */
  readonly value: Plain;
  readonly diagnostics: readonly Diagnostic[];
}

export function rootOutputs(root: ModuleInstance | undefined): PlainObject {
  if (!root) return {};
  return plainObjectOf(
    Array.from(root.static.node.module.outputs, ([name, output]) => {
      const { result } = root.output(output);
      return [name, withMarks(result ? result.value : unknownValue(), marksOf(output))];
    }),
  );
}

export function rootLocals(root: ModuleInstance | undefined): PlainObject {
  if (!root) return {};
  return plainObjectOf(
    Array.from(root.static.locals, ([name, named]) => {
      const { result } = root.named(named);
      return [name, result ? result.whole.value : unknownValue()];
    }),
  );
}

/** `why` is what the inspection reported, which is the answer if there is no `root`. */
export async function evaluateInRoot(
  root: ModuleInstance | undefined,
  text: string,
  why: readonly Diagnostic[],
): Promise<EvaluatedExpression> {
  if (typeof text !== "string") throw new TypeError("evaluate(): expression must be a string.");
  if (!root) return { ok: false, value: UNKNOWN, diagnostics: why };
  const reporter = new Reporter();
  const parsed = parseExpression({ name: "<expression>", text });
  const evaluated =
    reporter.report(parsed.diagnostics) && (await evaluateAt({ ...root.site, reporter }, parsed.expression));
  const diagnostics = reporter.drain();
  const ok = !hasErrors(diagnostics);
  return { ok, value: ok && evaluated ? plainOf(evaluated.value) : UNKNOWN, diagnostics };
}
