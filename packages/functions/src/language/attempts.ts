import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import { evaluate, FunctionError, isRefusal, type LanguageFunction } from "@planwalk/hcl/internal";
import { boolType, boolValue, unknownValue } from "@planwalk/values/internal";
import { withExpressions } from "../signature/with-expressions.ts";

// An expression that works on a partly unknown value may still fail on the final one, so neither function can
// answer before the value is wholly known. Neither catches a refusal: Terraform would have had the value.

const firstThatWorks: LanguageFunction = {
  kind: "expressions",
  call(alternatives, scope, reported) {
    const reasons: string[] = [];
    for (const alternative of alternatives) {
      const { value, diagnostics } = evaluate(alternative, scope);
      if (!hasErrors(diagnostics)) return value.isWhollyKnown ? value : unknownValue();
      if (passesOnRefusals(diagnostics, reported)) return unknownValue();
      reasons.push(...diagnostics.map(({ summary, detail }) => `\n- ${summary}${detail ? `: ${detail}` : ""}`));
    }
    if (reasons.length === 0) throw new FunctionError("give at least one expression");
    throw new FunctionError(`every alternative failed:${reasons.join("")}`);
  },
};

export { firstThatWorks as try };

export const can = withExpressions(["expression"], ([expression], scope, reported) => {
  const { value, diagnostics } = evaluate(expression, scope);
  if (hasErrors(diagnostics))
    return passesOnRefusals(diagnostics, reported) ? unknownValue(boolType) : boolValue(false);
  return value.isWhollyKnown ? boolValue(true) : unknownValue(boolType);
});

function passesOnRefusals(diagnostics: readonly Diagnostic[], reported: Diagnostic[]): boolean {
  const refusals = diagnostics.filter(isRefusal);
  reported.push(...refusals);
  return refusals.length > 0;
}
