import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Tests import the source of other packages, so they need no build in between.
const conditions = ["planwalk-source"];

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "tooling/**/*.test.{ts,mjs}"],
    isolate: false,
    maxWorkers: availableParallelism(),
    maxConcurrency: availableParallelism(),
    reporters: ["default", fileURLToPath(new URL("testing/skip-reporter.mjs", import.meta.url))],
    testTimeout: 60_000,
  },
});
