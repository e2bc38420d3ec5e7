import { hasErrors } from "@planwalk/diagnostics";
import { evaluate, FunctionError, type LanguageFunction } from "@planwalk/hcl";
import { boolType, boolValue, unknownValue } from "@planwalk/values";
import { withExpressions } from "../signature/with-expressions.ts";

// An expression that works on a partly unknown value may still fail on the final one, so neither function can
// answer before the value is wholly known.

const firstThatWorks: LanguageFunction = {
  kind: "expressions",
  call(alternatives, scope) {
    const reasons: string[] = [];
    for (const alternative of alternatives) {
      const { value, diagnostics } = evaluate(alternative, scope);
      if (!hasErrors(diagnostics)) return value.isWhollyKnown ? value : unknownValue();
      reasons.push(...diagnostics.map(({ summary, detail }) => `\n- ${summary}${detail ? `: ${detail}` : ""}`));
    }
    if (reasons.length === 0) throw new FunctionError("give at least one expression");
    throw new FunctionError(`every alternative failed:${reasons.join("")}`);
  },
};

export { firstThatWorks as try };

export const can = withExpressions(["expression"], ([expression], scope) => {
  const { value, diagnostics } = evaluate(expression, scope);
  if (hasErrors(diagnostics)) return boolValue(false);
  return value.isWhollyKnown ? boolValue(true) : unknownValue(boolType);
});
