import type { CoveragePoint, FileCoverage } from "@planwalk/module-tests";
import type { View } from "../view.ts";

const COLUMNS = {
  resource: "resources",
  output: "outputs",
  dynamic: "dynamic",
  branch: "branches",
  condition: "conditions",
};
const MOST_LINES = 8;

function cellsOf(name: string, points: readonly CoveragePoint[]): string[] {
  const counts = Object.keys(COLUMNS).map((kind) => {
    const all = points.filter((point) => point.kind === kind);
    return all.length > 0 ? `${all.filter(({ runs }) => runs > 0).length}/${all.length}` : "-";
  });
  const share = Math.floor((100 * points.filter(({ runs }) => runs > 0).length) / points.length);
  return [name, ...counts, points.length > 0 ? `${share}%` : "-"];
}

function missedIn(points: readonly CoveragePoint[]): string {
  const lines = [...new Set(points.flatMap(({ runs, line }) => (runs === 0 ? line : [])))];
  return [...lines.slice(0, MOST_LINES), ...(lines.length > MOST_LINES ? ["…"] : [])].join(", ");
}

export function showCoverage(view: View, coverage: readonly FileCoverage[]): void {
  const rows = [
    ["file", ...Object.values(COLUMNS), "all", "missed on lines"],
    ...coverage.map(({ path, points }) => [...cellsOf(path, points), missedIn(points)]),
    [
      ...cellsOf(
        "total",
        coverage.flatMap(({ points }) => points),
      ),
      "",
    ],
  ];
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const aligned = (cell: string, column: number, { length }: string[]) =>
    column === 0 || column === length - 1 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  view.line();
  for (const row of rows) view.line(row.map(aligned).join("  ").trimEnd());
  const files = coverage.map(({ path, points }) => ({ path, points: points.map((point) => ({ ...point })) }));
  view.event("test_coverage", "What the tests have reached", { test_coverage: { files } });
}
