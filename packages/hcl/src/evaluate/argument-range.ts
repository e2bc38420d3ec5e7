import type { Range } from "@planwalk/diagnostics";
import { staticPath } from "../static/paths.ts";
import type { Expression } from "../tree.ts";

/** The part of an argument on whose line Terraform reports a mistake in it. */
function leadingPart(expression: Expression): Range {
  switch (expression.kind) {
    case "parentheses":
      return leadingPart(expression.inner);
    case "operation":
      return leadingPart(expression.first);
    case "conditional":
      return leadingPart(expression.condition);
    case "template":
      return expression.parts[0] ? leadingPart(expression.parts[0]) : expression.range;
    case "reference":
    case "access": {
      const last = expression.steps.at(-1);
      return last && !staticPath([last]) ? last.range : expression.range;
    }
    case "splat":
      return expression.each.range;
    default:
      return expression.range;
  }
}

/** Where to point at an argument: all of it, or its leading part if that is on a later line. */
export function argumentRange(argument: Expression): Range {
  const { file, start } = argument.range;
  const part = leadingPart(argument);
  return file.text.slice(start, part.start).includes("\n") ? part : argument.range;
}
