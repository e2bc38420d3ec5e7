import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { configDefaults, defineConfig } from "vitest/config";

// Tests import the source of other packages, so they need no build in between.
const conditions = ["planwalk-source"];

// Most tests share their modules, which is much quicker. One that mocks a module needs its own.
const ISOLATED = "{packages,apps}/*/src/**/*.isolated.test.ts";

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "shared",
          include: ["{packages,apps}/*/src/**/*.test.ts", "tooling/**/*.test.{ts,mjs}"],
          exclude: [...configDefaults.exclude, ISOLATED],
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: [ISOLATED] } },
    ],
    maxWorkers: availableParallelism(),
    maxConcurrency: availableParallelism(),
    reporters: ["default", fileURLToPath(new URL("testing/skip-reporter.mjs", import.meta.url))],
    testTimeout: 60_000,
  },
});
