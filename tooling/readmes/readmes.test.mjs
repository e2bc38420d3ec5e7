import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { actualOutput, examplesIn, promisedOutput } from "./examples.mjs";

const packages = fileURLToPath(new URL("../../packages", import.meta.url));

test.each(readdirSync(packages))("the README of %s has an example that prints what it says", async (name) => {
  const examples = examplesIn(readFileSync(join(packages, name, "README.md"), "utf8"));
  expect(examples).not.toHaveLength(0);
  for (const example of examples) {
    expect(promisedOutput(example)).not.toBe("");
    expect(await actualOutput(join(packages, name), example)).toBe(promisedOutput(example));
  }
});

test("a promise stands beside or below its statement, and a false one is noticed", async () => {
  const example = 'console.log(1 + 1); // 3\n// Prose.\nconsole.log("a\\nb");\n// a\n// b\n';
  expect(promisedOutput(example)).toBe("3 a b");
  expect(await actualOutput(join(packages, "diagnostics"), example)).toBe("2 a b");
});
