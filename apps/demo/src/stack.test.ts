import { expect, test } from "vitest";
import { showStack } from "./stack.ts";

test("two components wait in round one, and the stack is complete in round two", async () => {
  const printed = [];
  expect(await showStack((text) => printed.push(text), { color: false })).toBe(true);
  const [, first, second, end] = printed;
  expect(first).toMatch(/component\.monitor waits for component\.web\[\*\].*web\[\*\] waits for component\.network/s);
  expect(second).toContain('component.web["south"] will be created');
  expect(end).toMatch(/complete after 2 rounds.*web\.north\.example/s);
});
