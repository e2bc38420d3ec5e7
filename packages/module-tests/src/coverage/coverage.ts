import { type Config, type ModuleNode, moduleAt } from "@planwalk/configs/internal";
import { positionAt, type Range } from "@planwalk/diagnostics/internal";
import { groupedBy } from "@planwalk/engine/internal";
import type { Observer } from "@planwalk/eval/internal";
import type { Plan } from "@planwalk/plans/internal";
import { compareStrings } from "@planwalk/values/internal";
import { placesIn } from "./places.ts";

/** Something that a suite can reach, or one of the two ways that it can go. */
export interface CoveragePoint {
  readonly kind: "resource" | "output" | "dynamic" | "branch" | "condition";
  /** For a branch, which arm. For a condition, whether it held. */
  readonly outcome?: boolean;
  readonly line: number;
  /** How many runs reached it. */
  readonly runs: number;
}

/** The points of one file of the configuration, in the order of their places. */
export interface FileCoverage {
  readonly path: string;
  readonly points: readonly CoveragePoint[];
}

/** Several roots may each have read a file, so a place is known by its text. */
function keyOf({ file, start, end }: Range, outcome?: boolean): string {
  return `${file.name} ${start} ${end} ${outcome}`;
}

/** What one run reaches. */
export class Reach implements Observer {
  readonly #outcomes = new Map<Range, Set<boolean | undefined>>();

  reached(range: Range, outcome?: boolean): void {
    this.#outcomes.set(range, (this.#outcomes.get(range) ?? new Set<boolean | undefined>()).add(outcome));
  }

  readonly chose = this.reached;
  readonly judged = this.reached;

  /** A resource counts once it has an instance. A data source that the plan has read is in its prior state. */
  planned(config: Config, { changes, priorState }: Plan): void {
    const read = [...priorState.instances()].filter(({ address }) => address.resource.mode === "data");
    for (const { address } of [...changes.filter(({ after }) => after.kind !== "null"), ...read]) {
      const resource = moduleAt(config, address.module.path)?.module.resources.get(address.resource.text);
      if (resource) this.reached(resource.range);
    }
  }

  get keys(): Set<string> {
    return new Set(
      [...this.#outcomes].flatMap(([range, outcomes]) => Array.from(outcomes, (one) => keyOf(range, one))),
    );
  }
}

export function coverageOf(modules: readonly ModuleNode[], reaches: readonly Reach[]): FileCoverage[] {
  const reached = reaches.map(({ keys }) => keys);
  const places = new Map(modules.flatMap(({ module }) => placesIn(module)).map((place) => [keyOf(place.range), place]));
  const inOrder = [...places.values()].sort(
    (a, b) => compareStrings(a.range.file.name, b.range.file.name) || a.range.start - b.range.start,
  );
  return Array.from(
    groupedBy(inOrder, ({ range }) => range.file.name),
    ([path, inFile]) => ({
      path,
      points: inFile.flatMap(({ kind, range }) =>
        (kind === "branch" || kind === "condition" ? [true, false] : [undefined]).map((outcome) => ({
          kind,
          ...(outcome !== undefined && { outcome }),
          line: positionAt(range.file, range.start).line,
          runs: reached.filter((keys) => keys.has(keyOf(range, outcome))).length,
        })),
      ),
    }),
  );
}
