import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function runWithoutTools(required) {
  const vitest = here("../node_modules/vitest/vitest.mjs");
  const args = [vitest, "run", "--config", here("fixtures/vitest.config.mjs")];
  const env = { ...process.env, PLANWALK_REFERENCE: here("fixtures"), PLANWALK_REQUIRE_TOOLS: required };
  return spawnSync(process.execPath, args, { env, encoding: "utf8" });
}

test("a run without the tools passes, and says what it skipped and how to get them", () => {
  const { status, stdout } = runWithoutTools("");
  expect(stdout).toContain("2 tests were skipped because these tools are missing: provider:tls, terraform.");
  expect(stdout).toContain("install-test-tools.sh");
  expect(status).toBe(0);
});

test("when tools are required, a missing one fails the run", () => {
  const { status, stderr } = runWithoutTools("1");
  expect(stderr).toContain("Missing test tools: provider:tls");
  expect(status).toBe(1);
});
