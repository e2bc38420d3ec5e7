import { normalConstraints } from "@planwalk/configs/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { project, providerSourceOf, write } from "../testing/project.ts";
import { formatLockFile, LOCK_FILE, readLockFile } from "./lock-file.ts";

const version = (minLength: number) =>
  fc.array(fc.nat(3), { minLength, maxLength: 3 }).map((numbers) => numbers.join("."));
const bound = fc
  .tuple(fc.constantFrom("", "=", "!=", ">", ">=", "<", "<=", "~>"), version(1))
  .map((parts) => parts.join(" "));
const lock = fc.record({
  source: fc.constantFrom("a/b", "a-z/b", "example.com/a/b").map(providerSourceOf),
  version: version(3),
  constraints: fc.array(bound).map(normalConstraints),
  hashes: fc.subarray(["h1:a+/=", "h9:later", "zh:00"]),
});

test("a lock file reads back as it was written", () => {
  const { dir } = project({});
  const readsBack = fc.property(fc.array(lock), (list) => {
    const file = { heading: "# Ours.\n", locks: new Map(list.map((one) => [one.source.text, one])) };
    write(dir, { [LOCK_FILE]: formatLockFile(file) });
    expect(readLockFile(dir)).toMatchObject({ value: file });
  });
  fc.assert(readsBack, { seed: 1 });
});

test("constraints have one spelling, whatever their order", () => {
  const isCanonical = fc.property(fc.array(bound, { minLength: 1 }), (bounds) => {
    expect(normalConstraints([normalConstraints(bounds.toReversed())])).toBe(normalConstraints(bounds));
  });
  fc.assert(isCanonical, { seed: 1 });
});
