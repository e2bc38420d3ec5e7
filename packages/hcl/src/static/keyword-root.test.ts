import { expect, test } from "vitest";
import { asReference, parseExpression } from "../index.ts";

test("a keyword with steps reads as a reference, and a number does not", () => {
  const read = (text: string) => asReference(parseExpression({ name: "test", text }).expression);
  expect(read("null.west")).toMatchObject({ root: "null", steps: [{ kind: "attribute", name: "west" }] });
  expect(read("1[0]")).toBeUndefined();
});
