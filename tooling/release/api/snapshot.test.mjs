import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { libraries } from "../repository.mjs";
import { snapshotDir, snapshotPathOf, surfaceOf } from "./surface.mjs";

const ADVICE = 'If the change is meant and breaks no user, run "npm run api" and add a changeset';

test.each(libraries())("the public API of $manifest.name is as recorded", ({ dir }) => {
  expect(surfaceOf(dir), ADVICE).toBe(readFileSync(snapshotPathOf(dir), "utf8"));
});

test("no recorded package has gone", () => {
  const expected = libraries().map(({ dir }) => basename(snapshotPathOf(dir)));
  expect(readdirSync(snapshotDir).sort()).toEqual(expected.sort());
});
