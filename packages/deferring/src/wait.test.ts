import fc from "fast-check";
import { expect, test } from "vitest";
import { causesOf, joinWaits, waitBecause } from "./wait.ts";

const causeFor = (subject) => ({ kind: "provider", subject: String(subject), unknowns: [] });

test("a wait has each cause upstream of it, once", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.array(fc.nat(), { maxLength: 4 })), { maxLength: 30 }), (steps) => {
      const made = [{ wait: undefined, subjects: [] }];
      for (const [index, [hasCause, picks]] of steps.entries()) {
        const inputs = picks.map((pick) => made[pick % made.length]);
        const joined = joinWaits(inputs.map(({ wait }) => wait));
        const subjects = new Set([...(hasCause ? [String(index)] : []), ...inputs.flatMap((input) => input.subjects)]);
        made.push({ wait: hasCause ? waitBecause(causeFor(index), joined) : joined, subjects: [...subjects].sort() });
      }
      for (const { wait, subjects } of made.reverse())
        expect(
          wait
            ? causesOf(wait)
                .map(({ subject }) => subject)
                .sort()
            : [],
        ).toEqual(subjects);
    }),
  );
});

test("a long chain of waits does not overflow the stack", () => {
  const first = waitBecause(causeFor("first"));
  let last = waitBecause(causeFor("second"));
  for (let link = 0; link < 50_000; link++) last = joinWaits([first, last]);
  expect(causesOf(last).map(({ subject }) => subject)).toEqual(["first", "second"]);
});
