import { error, failed, formatPlace, type Outcome, ok } from "@planwalk/diagnostics";
import { components } from "../graph/algorithms.ts";
import { groupedBy } from "../multimap.ts";
import { blockOfEndpoint, describeEndpoint, isInside, overlap, type Statement } from "./statement.ts";

/** Puts each statement after those that bring objects to it, whatever the order in which they were written. */
export function inOrderOfEffect(statements: readonly Statement[]): Outcome<Statement[]> {
  const byDestination = groupedBy(statements, ({ to }) => blockOfEndpoint(to));
  const ofModules = statements.filter(({ from }) => !from.resource);
  const predecessors = (statement: Statement) => [
    ...(byDestination.get(blockOfEndpoint(statement.from)) ?? []).filter((other) => overlap(statement.from, other.to)),
    ...ofModules.filter((other) => isInside(statement.from, other.to) || isInside(statement.to, other.to)),
    ...(statement.from.resource || onlyChangesKey(statement) ? [] : statements).filter(
      (other) => isInside(other.from, statement.from) || isInside(other.to, statement.from),
    ),
  ];
  const groups = components(statements, predecessors);
  const cycles = groups.filter((group) => group.length > 1);
  return cycles.length > 0 ? failed(cycles.map(cycleError)) : ok(groups.flat());
}

/** What is inside such a module is inside both its ends, and is taken to move after it. */
function onlyChangesKey({ from, to }: Statement): boolean {
  return blockOfEndpoint(from) === blockOfEndpoint(to);
}

function cycleError(cycle: readonly Statement[]) {
  const lines = cycle.map(({ from, to, declared }) => {
    return `${describeEndpoint(from)} to ${describeEndpoint(to)}${declared ? ` (${formatPlace(declared.range)})` : ""}`;
  });
  return error("Moves form a cycle", `These leave an object no final address:\n  ${lines.sort().join("\n  ")}`);
}
