import type { FileResult, RunProduct, TestEvent, TestStatus } from "@planwalk/module-tests/internal";
import { planToJson } from "@planwalk/plans";
import { planParagraphs, stateParagraphs } from "@planwalk/render";
import { stateToJson } from "@planwalk/states";
import { isJsonObject, type JsonObject } from "@planwalk/values/internal";
import type { TestResult } from "@planwalk/workspace";
import type { View } from "../view.ts";
import { blanked } from "./blanked.ts";

const emphasisOf = (status: TestStatus) => (status === "pass" ? undefined : "attention");

export function testProgress(view: View, isVerbose: boolean): (event: TestEvent) => void {
  const fileEvent = (path: string, words: string, fields: JsonObject) =>
    view.event("test_file", `${path}: ${words}`, { "@testfile": path, test_file: { path, ...fields } });
  const runEvent = (path: string, run: string, words: string, fields: JsonObject) =>
    view.event("test_run", `${run}: ${words}`, {
      "@testfile": path,
      "@testrun": run,
      test_run: { path, run, ...fields },
    });

  return (event) => {
    switch (event.type) {
      case "suite-start": {
        const files = Object.fromEntries(event.files.map(({ path, runs }) => [path, [...runs]]));
        return view.event("test_abstract", `Test files to run: ${event.files.length}`, { test_abstract: files });
      }
      case "file-start":
        view.line(event.path, "bold");
        return fileEvent(event.path, "started", { progress: "starting" });
      case "run-start":
        view.status(`  running ${event.name}`);
        return runEvent(event.path, event.name, "started", { progress: "starting", elapsed: 0 });
      case "run-end": {
        const { path, run, product } = event;
        const about = { "@testfile": path, "@testrun": run.name };
        view.line(`  ${run.status.padEnd(5)} ${run.name}`, emphasisOf(run.status));
        runEvent(path, run.name, run.status, { progress: "complete", status: run.status });
        if (isVerbose && product) showProduct(view, product, about);
        return view.show([...(isVerbose ? run.expectedFailures : []), ...run.diagnostics], about);
      }
      case "clean-up":
        view.status("  cleaning up");
        return fileEvent(event.path, "cleaning up", { progress: "teardown" });
      case "run-clean-up":
        return runEvent(event.path, event.name, "cleaning up", { progress: "teardown", elapsed: 0 });
      case "file-end": {
        const { path, status, diagnostics } = event.file;
        view.show(diagnostics, { "@testfile": path });
        showLeftBehind(view, event.file);
        return fileEvent(path, status, { progress: "complete", status });
      }
    }
  };
}

function showProduct(view: View, product: RunProduct, about: JsonObject): void {
  if (!view.isJson && "plan" in product) view.paragraphs(planParagraphs(product.plan, view.style));
  else if ("plan" in product)
    view.conclude(planToJson(product.plan), (json) => {
      const {
        format_version = null,
        output_changes = {},
        resource_changes = [],
        resource_drift = [],
        relevant_attributes = [],
      } = isJsonObject(json) ? json : ({} as JsonObject);
      const test_plan = {
        plan_format_version: format_version,
        output_changes,
        resource_changes,
        resource_drift,
        relevant_attributes,
      };
      view.event("test_plan", "The run's plan", { ...about, test_plan: blanked(test_plan) });
    });
  else if (!view.isJson)
    view.conclude(stateParagraphs(product.state, product.schemas, view.style), (text) => view.paragraphs(text));
  else
    view.conclude(stateToJson(product.state, product.schemas), ({ format_version = null, values }) => {
      const test_state = { state_format_version: format_version, ...(isJsonObject(values) ? values : {}) };
      view.event("test_state", "The run's state", { ...about, test_state: blanked(test_state) });
    });
}

function showLeftBehind(view: View, { path, leftBehind }: FileResult): void {
  if (leftBehind.length === 0) return;
  const message = `Clean-up of ${path} has left these objects. Once the cause is fixed, run "planwalk test -cleanup".`;
  view.line(`\n${message}`, "attention");
  for (const { address, deposedKey } of leftBehind)
    view.line(`  ${address}${deposedKey ? ` (deposed ${deposedKey})` : ""}`);
  const failed_resources = leftBehind.map(({ address, deposedKey }) => ({
    instance: address,
    ...(deposedKey && { deposed_key: deposedKey }),
  }));
  view.event("test_cleanup", message, { "@testfile": path, test_cleanup: { failed_resources } }, "error");
}

export function showSummary(view: View, { status, files }: TestResult): void {
  const runs = files.flatMap((file) => file.runs);
  const [passed = 0, failed = 0, errored = 0, skipped = 0] = ["pass", "fail", "error", "skip"].map(
    (one) => runs.filter((run) => run.status === one).length,
  );
  const counts = `${passed} passed, ${failed + errored} failed${skipped > 0 ? `, ${skipped} skipped` : ""}.`;
  // Pipelines look for these two words.
  const message =
    files.length === 0
      ? "No test file was found, so nothing was tested."
      : `${status === "pass" ? "Success!" : "Failure!"} ${counts}`;
  view.line(files.length === 0 ? message : `\n${message}`, status === "pass" ? "success" : "attention");
  view.event("test_summary", message, { test_summary: { status, passed, failed, errored, skipped } });
}
