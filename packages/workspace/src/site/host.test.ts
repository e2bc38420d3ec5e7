import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { inMemory } from "../testing/projects.ts";

test.each([100, 100_000])("a text of %i bytes hashes the same, by Node or in JavaScript", async (length) => {
  const text = "é".repeat(length / 2);
  const names = ["md5", "sha1", "sha256", "sha512"];
  const calls = names.flatMap((name) => [`${name}(file("text"))`, `file${name}("text")`]);
  const workspace = await inMemory({ "main.tf": `output "o" { value = [${calls}] }`, text });
  const expected = names.map((name) => createHash(name).update(text).digest("hex"));
  const { outputs } = await workspace.plan();
  expect(outputs).toMatchObject({ o: expected.flatMap((hex) => [hex, hex]) });
});
