import { expect, test } from "vitest";
import { run } from "./testing/run.ts";

test.each([
  ["yamldecode(x)", "[".repeat(5000), "too deep"],
  ["yamldecode(x)", "- ".repeat(5000), "too deep"],
  ["yamldecode(x)", "a: b\u2028c: d", "oddity"],
  ["yamldecode(x)", "a:\n|\n  b", "oddity"],
  ["yamldecode(x)", "a:\n  &x !!str b: 1\n  c: 2", "oddity"],
  ["indent(90000000, x)", "\n".repeat(100), "too large"],
  ['format("%999999999s", x)', "", "padding"],
  ["setproduct(range(1000), range(1000), range(1000))", "", "valueSize"],
  ['textencodebase64(x, "HZ-GB-2312")', "", "does not support"],
])("%s is refused with a reason", (source, x, reason) => {
  expect(() => run(source, { x })).toThrow(reason);
});
