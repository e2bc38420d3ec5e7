import { expect, test } from "vitest";
import { showRounds } from "./rounds.ts";

test("the for_each is deferred in round one, and the plan is complete in round two", async () => {
  const printed = [];
  expect(await showRounds((text) => printed.push(text), { color: false })).toBe(true);
  const [, first, second, end] = printed;
  expect(first).toMatch(/cloud_network\.main\.zones.*cloud_server\.web\[\*\]/s);
  expect(second).toContain('cloud_server.web["south"]');
  expect(second).not.toContain("[*]");
  expect(end).toMatch(/complete after 2 rounds.*web\.north\.example/s);
});
