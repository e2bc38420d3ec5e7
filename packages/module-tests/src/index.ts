export type { CoveragePoint, FileCoverage } from "./coverage/coverage.ts";
export { formatLcov } from "./coverage/lcov.ts";
export { loadSuite, type Suite, type SuiteOptions } from "./files/suite.ts";
export { keptWarm } from "./providers/warm.ts";
export type { RunSuiteOptions } from "./run/options.ts";
export type { FileResult, RunResult, SuiteResult, TestEvent, TestStatus } from "./run/results.ts";
export { runSuite } from "./run/run-suite.ts";
