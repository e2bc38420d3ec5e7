import type { Range } from "@planwalk/diagnostics";
import type { PreparedBody } from "@planwalk/schema";
import { attributeStep, indexStep, type PathStep } from "@planwalk/values/internal";

export type Steps = readonly (string | number)[];

/** The innermost thing in the source that some steps into a block's value lead to, or else `header`. */
export function rangeAlong(body: PreparedBody, header: Range, steps: Steps): Range {
  const nothing = body.rangeOf([]);
  let best = nothing;
  let path: PathStep[] = [];
  for (const step of steps) {
    // A caller's name may be an argument's or a key, and only the source can tell which.
    const readings = typeof step === "string" ? [attributeStep(step), indexStep(step)] : [indexStep(step)];
    const candidates = readings.map((reading) => [...path, reading]);
    const deeper = candidates.find((candidate) => isDeeper(body.rangeOf(candidate), best, nothing));
    path = deeper ?? candidates[0] ?? path;
    if (deeper) best = body.rangeOf(deeper);
  }
  return best === nothing ? header : best;
}

function isDeeper(range: Range, than: Range, nothing: Range): boolean {
  // An argument from an override file has no order against the block that it amends.
  return range !== nothing && (than === nothing || range.start > than.start);
}
