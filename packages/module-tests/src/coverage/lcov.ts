import { groupedBy } from "@planwalk/engine/internal";
import type { FileCoverage } from "./coverage.ts";

/** In the format of `lcov.info`. Blocks are its lines; conditionals and conditions are lines with two branches. */
export function formatLcov(coverage: readonly FileCoverage[]): string {
  return coverage.map(recordOf).join("");
}

function recordOf({ path, points }: FileCoverage): string {
  const branches = points.filter(({ outcome }) => outcome !== undefined);
  const lines = Array.from(
    groupedBy(points, ({ line }) => String(line)),
    ([line, here]) => ({ line, runs: Math.max(...here.map(({ runs }) => runs)) }),
  );
  const reached = (all: readonly { readonly runs: number }[]) => all.filter(({ runs }) => runs > 0).length;
  return [
    // The format has no escapes.
    `SF:${path.replace(/[\r\n]/g, " ")}`,
    ...branches.map(({ line, runs }, index) => `BRDA:${line},${index >> 1},${index & 1},${runs}`),
    `BRF:${branches.length}`,
    `BRH:${reached(branches)}`,
    ...lines.map(({ line, runs }) => `DA:${line},${runs}`),
    `LF:${lines.length}`,
    `LH:${reached(lines)}`,
    "end_of_record\n",
  ].join("\n");
}
