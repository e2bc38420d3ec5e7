import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runPlain } from "./testing/run.ts";

const recording = readFileSync(new URL("testing/fixtures/corners.txt", import.meta.url), "utf8");
const cases = Array.from(recording.matchAll(/([^\n]+)\n=> ([^\n]+)/g), ([, source = "", result]) => [source, result]);

test.each(cases)("%s is as in Terraform", (source, result) => {
  expect(runPlain(`try(jsonencode(${source}), "error")`)).toBe(result);
});
