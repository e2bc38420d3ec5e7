import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { compareSyntax } from "./compare-syntax.ts";
import { compareValues } from "./compare-values.ts";
import { randomExpression } from "./expressions.ts";
import { randomSource, sourcesUnder } from "./mutations.ts";
import { Random } from "./random.ts";

const USAGE = "Usage: run.mjs expressions|syntax [--count N] [--seed N] [--corpus FOLDER] [--replay FILE]";
const BATCH = 400;

const OPTIONS = {
  count: { type: "string", default: "2000" },
  seed: { type: "string", default: "1" },
  corpus: { type: "string" },
  replay: { type: "string" },
} as const;

function distinct(count: number, next: () => string): string[] {
  const cases = new Set<string>();
  while (cases.size < count) cases.add(next());
  return [...cases];
}

/** Prints each difference as a line of JSON, and gives the exit status. */
export function main(args: string[], defaultCorpus: string): number {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [subject] = positionals;
  if ((subject !== "expressions" && subject !== "syntax") || !/^\d+ \d+$/.test(`${values.count} ${values.seed}`)) {
    console.error(USAGE);
    return 2;
  }
  const random = new Random(Number(values.seed));
  const corpus = subject === "syntax" ? sourcesUnder(values.corpus ?? defaultCorpus) : [];
  const cases = values.replay
    ? (readFileSync(values.replay, "utf8").match(/.+/g) ?? []).map((line): string => JSON.parse(line).input)
    : distinct(Number(values.count), () =>
        subject === "syntax" ? randomSource(random, corpus) : randomExpression(random),
      );

  const tally = { accepted: 0, rejected: 0, crashed: 0, differences: 0 };
  for (let start = 0; start < cases.length; start += BATCH) {
    const { differences, verdicts } = (subject === "syntax" ? compareSyntax : compareValues)(
      cases.slice(start, start + BATCH),
    );
    for (const difference of differences) console.log(JSON.stringify(difference));
    for (const verdict of verdicts) tally[verdict]++;
    tally.differences += differences.length;
  }
  const { accepted, rejected, crashed, differences } = tally;
  console.error(
    `${cases.length} cases: Terraform accepted ${accepted}, rejected ${rejected} and crashed on ${crashed}.`,
  );
  console.error(`${differences} differences.`);
  return differences === 0 ? 0 : 1;
}
