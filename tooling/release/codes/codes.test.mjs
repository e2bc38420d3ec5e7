import { expect, test } from "vitest";
import { listedCodes, possibleCodes } from "./codes.mjs";

test("no code of a diagnostic is lost: one that is reworded must be given its old code", () => {
  const present = possibleCodes();
  expect(listedCodes()).toContain("no-such-argument");
  expect(listedCodes().filter((code) => !present.has(code))).toEqual([]);
});
