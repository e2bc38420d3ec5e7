import fc from "fast-check";
import { expect, test } from "vitest";
import { breachesOfApply } from "./testing/apply-laws.ts";
import { search, stories } from "./testing/stories.ts";

test("through any changes and failures, no object is lost, dependents go first, old objects outlive updates and plans settle", async () => {
  const property = fc.asyncProperty(stories, async (story) => {
    expect(await breachesOfApply(story)).toEqual([]);
  });
  await fc.assert(property, search(40));
});
