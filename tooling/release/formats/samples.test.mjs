import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandPackage } from "../repository.mjs";
import { fixturesDir, openSample } from "./samples.mjs";

const releases = readdirSync(fixturesDir).filter((name) => /^\d/.test(name));
const kept = releases.flatMap((release) => readdirSync(join(fixturesDir, release)).map((name) => [name, release]));

test.each(kept)("the %s that %s stored can still be used", (name, release) =>
  openSample(name, join(fixturesDir, release, name)),
);

test("the latest release left its samples", () => {
  expect(releases).toContain(commandPackage().manifest.version);
});
