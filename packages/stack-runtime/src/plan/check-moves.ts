import { targetContains } from "@planwalk/addrs";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import { allChanges } from "@planwalk/plans/internal";
import { destinationOf, type Statement } from "../state/moves.ts";
import { type ComponentPlan, isLeaving } from "./stack-plan.ts";

/** Rule: what has moved is no longer declared where it was. It would be made again, and then be moved onto itself. */
export function checkMovesAreLeft(statements: readonly Statement[], planned: readonly ComponentPlan[]): Diagnostic[] {
  return statements.flatMap((statement) => {
    const { inside, text } = statement.from;
    const stays = ({ plan }: ComponentPlan) =>
      !inside || allChanges(plan).some(({ address }) => targetContains(inside, address));
    if (!planned.some((one) => !isLeaving(one) && destinationOf(statement, one.address) && stays(one))) return [];
    const detail = `${text} is still declared. Remove it there, or remove this block.`;
    return error("Moved from what is still declared", detail, statement.range);
  });
}
