import fc from "fast-check";
import { expect, test } from "vitest";
import { breachesOfConverge } from "./testing/converge-laws.ts";
import { search, storiesOfRuns } from "./testing/stories.ts";

test("a run is refused, or ends where one round with the values known does, and destroys nothing in use on the way", async () => {
  const endings = [];
  const property = fc.asyncProperty(storiesOfRuns, async (story) => {
    expect(await breachesOfConverge(story, (ending) => endings.push(ending))).toEqual([]);
  });
  await fc.assert(property, search(40));
  const long = endings.filter(({ rounds, status }) => rounds > 1 && status === "complete");
  expect(long.length).toBeGreaterThan(endings.length / 10);
});
