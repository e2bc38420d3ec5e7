import type { Range } from "@planwalk/diagnostics";
import type { Path, PathStep, Value } from "@planwalk/values/internal";
import type { Expression, Reference, Step } from "../tree.ts";

export function bareName(root: string, range: Range): Reference {
  return { kind: "reference", root, steps: [], range };
}

function literalValue(expression: Expression): Value | undefined {
  const only = expression.kind === "template" && expression.parts.length === 1 ? expression.parts[0] : expression;
  return only?.kind === "literal" ? only.value : undefined;
}

/** The steps as a path, if every key is a literal. */
export function staticPath(steps: readonly Step[]): Path | undefined {
  const path: PathStep[] = [];
  for (const step of steps) {
    if (step.kind === "attribute") path.push({ kind: "attribute", name: step.name });
    else {
      const key = literalValue(step.key);
      if (!key) return undefined;
      path.push({ kind: "index", key });
    }
  }
  return path;
}
