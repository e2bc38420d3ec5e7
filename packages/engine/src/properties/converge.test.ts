import fc from "fast-check";
import { expect, test } from "vitest";
import { breachesOfConverge } from "./testing/converge-laws.ts";
import { search, stories } from "./testing/stories.ts";

test("converging ends where one round with the values known does, and destroys nothing in use on the way", async () => {
  const rounds: number[] = [];
  const property = fc.asyncProperty(stories, async (story) => {
    expect(await breachesOfConverge(story, (count) => rounds.push(count))).toEqual([]);
  });
  await fc.assert(property, search(30));
  expect(rounds.filter((count) => count > 1).length).toBeGreaterThan(rounds.length / 10);
});
