import { error, failed, formatPlace, type Outcome, ok } from "@planwalk/diagnostics";
import { components } from "@planwalk/eval/internal";
import { groupedBy } from "../basics/multimap.ts";
import { blockOfEndpoint, describeEndpoint, type Endpoint, isInside, overlap, type Statement } from "./statement.ts";

/** Puts each statement after those that bring objects to it, whatever the order in which they were written. */
export function inOrderOfEffect(statements: readonly Statement[]): Outcome<Statement[]> {
  const byDestination = groupedBy(statements, ({ to }) => blockOfEndpoint(to));
  const ofModules = statements.filter(({ from }) => !from.resource);
  const predecessors = (statement: Statement) => [
    ...(byDestination.get(blockOfEndpoint(statement.from)) ?? []).filter((other) => overlap(statement.from, other.to)),
    ...ofModules.filter((other) => isWithin(statement, other.to)),
    ...(statement.from.resource ? [] : statements).filter(
      (other) => isWithin(other, statement.from) && !(onlyChangesKey(statement) && isWithin(other, statement.to)),
    ),
  ];
  const groups = components(statements, predecessors);
  const cycles = groups.filter((group) => group.length > 1);
  return cycles.length > 0 ? failed(cycles.map(cycleError)) : ok(groups.flat());
}

function isWithin({ from, to }: Statement, module: Endpoint): boolean {
  return isInside(from, module) || isInside(to, module);
}

/** What is declared in such a module is within both its ends, and is taken to move after it. */
function onlyChangesKey({ from, to }: Statement): boolean {
  return blockOfEndpoint(from) === blockOfEndpoint(to);
}

function cycleError(cycle: readonly Statement[]) {
  const lines = cycle.map(({ from, to, declared }) => {
    return `${describeEndpoint(from)} to ${describeEndpoint(to)}${declared ? ` (${formatPlace(declared.range)})` : ""}`;
  });
  return error("Moves form a cycle", `These leave an object no final address:\n  ${lines.sort().join("\n  ")}`);
}
