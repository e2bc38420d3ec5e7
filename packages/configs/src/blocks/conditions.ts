import { referencesIn } from "@planwalk/hcl";
import type { Condition } from "../model/module.ts";
import { Content } from "./content.ts";

/** The nested blocks of one type that each hold a `condition` and an `error_message`. An override may have none. */
export function readConditions(parent: Content, type: string, base?: readonly Condition[]): readonly Condition[] {
  if (base) {
    for (const { range } of parent.blocks(type)) {
      parent.report(`Cannot override "${type}" blocks`, "Move this one to the block that is overridden.", range);
    }
    return base;
  }
  return parent.blocks(type).flatMap(({ body, range }) => {
    const content = Content.closed(body, { required: ["condition", "error_message"] }, parent.diagnostics);
    const condition = content.expression("condition");
    const errorMessage = content.expression("error_message");
    if (condition && referencesIn(condition).length === 0) {
      const detail = "It refers to nothing, so it would give the same answer every time.";
      content.report("Condition tests nothing", detail, condition.range);
      return [];
    }
    return condition && errorMessage ? { condition, errorMessage, range } : [];
  });
}
