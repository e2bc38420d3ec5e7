import type { Config } from "@planwalk/configs/internal";
import { Reading } from "@planwalk/configs/internal";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics/internal";
import { components } from "@planwalk/eval/internal";
import { type Reference, referencesIn } from "@planwalk/hcl/internal";
import type { RunBlock, TestFile } from "../files/model.ts";
import { configOf, type Suite } from "../files/suite.ts";
import { chooseProviders } from "../providers/choose.ts";
import { referencesOfProvider } from "../providers/open.ts";

/** What each run and variable of a file must come after, by `run.NAME` and `var.NAME`. */
export type Needs = ReadonlyMap<string, readonly string[]>;

export function needsIn(suite: Suite, file: TestFile): Outcome<Needs> {
  const needs = new Map<string, string[]>();
  for (const name of file.declared.keys()) needs.set(`var.${name}`, []);
  for (const { name, expression } of file.variables.values())
    needs.set(`var.${name}`, referencesIn(expression).map(wordsOf));
  for (const [index, run] of file.runs.entries()) {
    const before = file.runs
      .slice(0, index)
      .filter((other) => !run.isParallel || !other.isParallel || other.stateKey === run.stateKey);
    needs.set(`run.${run.name}`, [
      ...before.map(({ name }) => `run.${name}`),
      ...readBy(file, run, configOf(suite, run)),
    ]);
  }
  for (const [name, all] of needs)
    needs.set(
      name,
      [...new Set(all)].filter((one) => needs.has(one)),
    );

  const needsOf = (name: string) => needs.get(name) ?? [];
  const circles = components([...needs.keys()], needsOf).filter((names) =>
    names.some((name) => names.length > 1 || needsOf(name).includes(name)),
  );
  const explain = (names: readonly string[]) =>
    error("Cycle in a test file", `In ${file.source.name}, these wait for each other: ${names.toSorted().join(", ")}.`);
  return circles.length > 0 ? failed(circles.map(explain)) : ok(needs);
}

const wordsOf = (reference: Reference) => `${reference.root}.${Reading.firstAttribute(reference)}`;

export function assertedBy({ assertions }: RunBlock): string[] {
  return assertions
    .flatMap(({ condition, errorMessage }) => [...referencesIn(condition), ...referencesIn(errorMessage)])
    .map(wordsOf);
}

function readBy(file: TestFile, run: RunBlock, config: Config): string[] {
  const inherited = [...Array.from(config.root.module.variables.keys(), (name) => `var.${name}`), ...assertedBy(run)];
  const own = new Set(Array.from(run.variables.keys(), (name) => `var.${name}`));
  const references = [
    ...[...run.variables.values()].flatMap(({ expression }) => referencesIn(expression)),
    ...[...chooseProviders(file, run, config).values()].flatMap(({ provider }) => referencesOfProvider(provider)),
  ];
  return [...inherited.filter((name) => !own.has(name)), ...references.map(wordsOf)];
}
