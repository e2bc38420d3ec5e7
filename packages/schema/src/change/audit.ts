import type { PathStep, Problem } from "@planwalk/values/internal";

/** The place is in order, and nothing inside it needs a look. */
export const FINE = true;

/** Gives `FINE`, a complaint, or nothing to leave the place to the next rule. */
export type Rule<Place> = (place: Place) => typeof FINE | string | undefined;

export interface Inside<Place> {
  readonly step: PathStep;
  readonly inner: Place;
}

/** The first rule with something to say decides about a place. If none has, the places inside it are judged. */
export function auditor<Place>(
  rules: readonly Rule<Place>[],
  placesIn: (place: Place) => readonly Inside<Place>[],
): (place: Place) => Problem[] {
  return function audit(place) {
    for (let index = 0; index < rules.length; index++) {
      const verdict = rules[index]?.(place);
      if (verdict) return verdict === FINE ? [] : [{ message: verdict, path: [] }];
    }
    const problems: Problem[] = [];
    for (const { step, inner } of placesIn(place)) {
      for (const { message, path } of audit(inner)) problems.push({ message, path: [step, ...path] });
    }
    return problems;
  };
}
