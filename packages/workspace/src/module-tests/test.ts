import { resolve } from "node:path";
import type { ModuleNode } from "@planwalk/configs/internal";
import { error, hasErrors } from "@planwalk/diagnostics/internal";
import {
  cleanUpLeftState,
  type FileResult,
  objectsIn,
  type RunResult,
  type RunSuiteOptions,
  runSuite,
  type Suite,
  type SuiteResult,
  type TestEvent,
} from "@planwalk/module-tests/internal";
import { guardedListener } from "../edge/callbacks.ts";
import { veiled, veiledDiagnostic } from "../edge/veil.ts";
import { type Operation, type OperationResult, runOperation } from "../operation.ts";
import { isInside } from "../workdir/folder.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { findTestFiles, plainPath, testFolder } from "./discover.ts";
import { leftStates, noticesOfLeftStates, unsettledNotice } from "./kept-states.ts";
import { readSuite } from "./load.ts";
import type { CleanUpOptions, TestOptions, TestResult } from "./options.ts";
import { OpenProviders, settingOf } from "./setting.ts";

export async function testModule(workdir: Workdir, options: TestOptions): Promise<TestResult> {
  const result = await runOperation(async (op) => {
    const providers = new OpenProviders();
    op.atEnd(() => providers.close());
    op.report(await noticesOfLeftStates(workdir));
    const { suite, setting } = await openSuite(op, workdir, providers, options);
    return runSuite(suite, setting);
  });
  return testResultOf(result);
}

export async function openSuite(
  op: Operation,
  workdir: Workdir,
  providers: OpenProviders,
  options: TestOptions,
): Promise<{ suite: Suite; setting: RunSuiteOptions }> {
  const suite = readSuite(op, workdir, options, findTestFiles(op, workdir, options));
  const listener = guardedListener(op, "onTestEvent", options.onTestEvent);
  const setting: RunSuiteOptions = {
    ...(await settingOf(op, workdir, suite, providers, options)),
    filter: options.filter?.map(plainPath),
    runParallelism: options.runParallelism,
    covers: options.coverage ? isOwnModule(workdir, testFolder(op, options)) : undefined,
    onTestEvent: listener && ((event) => listener(veiledEvent(event))),
  };
  return { suite, setting };
}

/** Neither downloaded nor a helper of the tests. */
function isOwnModule({ dir, dataDir }: Workdir, testDir: string): (module: ModuleNode) => boolean {
  const others = [dataDir, ...(testDir === "." ? [] : [resolve(dir, testDir)])];
  return (module) => !others.some((other) => isInside(other, resolve(dir, module.dir)));
}

export function testResultOf({ finished, diagnostics }: OperationResult<SuiteResult>): TestResult {
  const { files = [], status = "error", coverage } = finished?.value ?? {};
  return {
    status: hasErrors(diagnostics) ? "error" : status,
    files: files.map(veiledFile),
    ...(coverage && { coverage }),
    diagnostics,
  };
}

function veiledRun(run: RunResult): RunResult {
  return {
    ...run,
    diagnostics: run.diagnostics.map(veiledDiagnostic),
    expectedFailures: run.expectedFailures.map(veiledDiagnostic),
  };
}

function veiledFile(file: FileResult): FileResult {
  return { ...file, runs: file.runs.map(veiledRun), diagnostics: file.diagnostics.map(veiledDiagnostic) };
}

function veiledEvent(event: TestEvent): TestEvent {
  if (event.type === "file-end") return { ...event, file: veiledFile(event.file) };
  return event.type === "run-end" ? { ...event, run: veiledRun(event.run), product: veiled(event.product) } : event;
}

/** Gives the addresses of what it has destroyed. */
export async function cleanUpTests(op: Operation, workdir: Workdir, options: CleanUpOptions): Promise<string[]> {
  const providers = new OpenProviders();
  op.atEnd(() => providers.close());
  const { suite, setting } = await openSuite(op, workdir, providers, options);
  const destroyed: string[] = [];
  for await (const found of leftStates(workdir)) {
    op.report(found.diagnostics);
    if (!found.ok) continue;
    const { session, state, place } = found.value;
    op.report([...unsettledNotice(found.value), ...(await session.settle(() => true))]);
    const before = objectsIn(state).map(({ address }) => address);
    const { diagnostics, leftBehind } = await cleanUpLeftState(suite, found.value, setting);
    const left = leftBehind.map(({ address }) => address);
    const detail = `Their state is in ${place}:${left.map((address) => `\n  ${address}`).join("")}`;
    op.report([...diagnostics, ...(left.length > 0 ? [error("Objects of a test are still left", detail)] : [])]);
    destroyed.push(...before.filter((address) => !left.includes(address)));
  }
  return destroyed;
}
