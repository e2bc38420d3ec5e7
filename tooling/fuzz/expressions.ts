import {
  CALLS,
  GENERIC_CALLS,
  GENERIC_SYNTAX,
  KNOWN,
  type Sort,
  SYNTAX,
  UNKNOWN_OR_NULL,
  VOCABULARY,
} from "./grammar.ts";
import type { Random } from "./random.ts";

const SORTS = Object.keys(KNOWN) as Sort[];

function leaf(random: Random, sort: Sort, inLoop: boolean): string {
  if (inLoop && random.chance(50)) return random.pick(["k", "v", "v"]);
  const value = random.pick(random.chance(22) ? UNKNOWN_OR_NULL[sort] : KNOWN[sort]);
  return random.chance(7) ? `sensitive(${value})` : value;
}

function generate(random: Random, sort: Sort, depth: number, inLoop: boolean): string {
  if (depth === 0) return leaf(random, sort, inLoop);
  const isGeneric = random.chance(25);
  const isCall = random.chance(50);
  const forms = isGeneric ? (isCall ? GENERIC_CALLS : GENERIC_SYNTAX) : (isCall ? CALLS : SYNTAX)[sort];
  return random.pick(forms).replace(/«(\w+)(\+?)»/g, (_, hole: string, binds: string) => {
    const words = VOCABULARY[hole];
    if (words) return random.pick(words);
    // A few holes get the wrong sort, to reach conversions and errors.
    const wanted = hole === "any" || random.chance(5) ? random.pick(SORTS) : hole === "same" ? sort : (hole as Sort);
    return generate(random, wanted, random.below(depth), inLoop || binds !== "");
  });
}

/** Valid syntax, which may refer to the `INPUTS` as `local.NAME`. */
export function randomExpression(random: Random): string {
  return generate(random, random.pick(SORTS), 1 + random.below(4), false);
}
