import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { formatLcov } from "@planwalk/module-tests";
import type { TestOptions, TestResult } from "@planwalk/workspace";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { showCoverage } from "../views/tests/coverage.ts";
import { showSummary, testProgress } from "../views/tests/progress.ts";

const NOT_WITH_CLEANUP = ["filter", "watch", "coverage", "junit-xml"] as const;

export async function test(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  if (flags.isOn("cleanup")) return cleanUp(invocation);
  const workspace = await workspaceFor(invocation);
  const filter = flags.all("filter");
  const options: TestOptions = {
    ...operationOptions(invocation),
    testDirectory: flags.text("test-directory"),
    filter: filter.length > 0 ? filter : undefined,
    runParallelism: flags.count("run-parallelism"),
    coverage: flags.isOn("coverage"),
    onTestEvent: testProgress(view, flags.isOn("verbose")),
  };
  const junit = flags.text("junit-xml") === undefined ? undefined : await import("../views/tests/junit.ts");

  function conclude(result: TestResult): number {
    view.show(result.diagnostics);
    const written = [
      junit ? write(invocation, flags.text("junit-xml") ?? "", junit.junitXml(result)) : 0,
      result.coverage ? write(invocation, "lcov.info", formatLcov(result.coverage)) : 0,
    ];
    if (result.coverage) showCoverage(view, result.coverage);
    if (result.files.length > 0 || result.status !== "error") showSummary(view, result);
    return Math.max(result.status === "pass" ? 0 : 1, ...written);
  }
  if (!flags.isOn("watch")) return conclude(await workspace.test(options));

  let status = 0;
  const onResult = (result: TestResult) => {
    status = conclude(result);
    view.line("\nWatching for changes. Ctrl-C ends it.");
  };
  return view.report((await workspace.watchTests({ ...options, onResult })).diagnostics) || status;
}

function write({ dir, view }: Invocation, path: string, text: string): number {
  try {
    mkdirSync(dirname(resolve(dir, path)), { recursive: true });
    writeFileSync(resolve(dir, path), text);
    return 0;
  } catch (thrown) {
    if (!(thrown instanceof Error)) throw thrown;
    return view.fail("Cannot use a file or folder", thrown.message);
  }
}

async function cleanUp(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const other = NOT_WITH_CLEANUP.find((name) => flags.text(name) !== undefined);
  if (other) return view.fail("Conflicting flags", `-cleanup runs no test, so -${other} has no meaning.`);
  const workspace = await workspaceFor(invocation);
  const options = { ...operationOptions(invocation), testDirectory: flags.text("test-directory") };
  return view.conclude(await workspace.cleanUpTests(options), (destroyed) => {
    const message =
      destroyed.length > 0 ? `Destroyed what tests had left: ${destroyed.join(", ")}.` : "No test has left anything.";
    view.line(message, "success");
    view.event("test_cleanup", message, { test_cleanup: { destroyed: [...destroyed] } });
  });
}
