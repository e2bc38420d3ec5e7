import { expect, test } from "vitest";
import { error, warning } from "./diagnostic.ts";

test("a code is the summary's words, without those in quotes", () => {
  expect(error("Unusable for_each", "").code).toBe("unusable-for-each");
  expect(warning('Duplicate "lifecycle" block', "").code).toBe("duplicate-block");
  expect(error('Invalid value for variable "a"', "").code).toBe("invalid-value-for-variable");
});
