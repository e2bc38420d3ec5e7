import { type Diagnostic, FAILED, hasErrors, inStableOrder } from "@planwalk/diagnostics/internal";
import { Slots } from "@planwalk/engine/internal";
import { Reach } from "../coverage/coverage.ts";
import { checkFile, strayProviders } from "../files/check.ts";
import type { RunBlock, TestFile } from "../files/model.ts";
import { configOf, type Suite } from "../files/suite.ts";
import { type CleanUp, cleanUp, objectsIn } from "./clean-up.ts";
import { FileNames } from "./names.ts";
import type { RunSuiteOptions } from "./options.ts";
import { needsIn } from "./order.ts";
import { Preparer, type Series } from "./prepare.ts";
import { type FileResult, type RunResult, worstOf } from "./results.ts";
import { performRun, type Verdict } from "./run-block.ts";
import { TestState } from "./test-state.ts";

/** Runs each block as soon as those before it allow, then cleans up. `reaches` gets what each run has reached. */
export async function runFile(
  suite: Suite,
  file: TestFile,
  options: RunSuiteOptions,
  { series, reaches }: { readonly series: Series; readonly reaches: Reach[] | undefined },
): Promise<FileResult> {
  const { host, signal, onTestEvent, runParallelism = 10 } = options;
  const path = file.source.name;
  const needs = needsIn(suite, file);
  const mistakes = [...needs.diagnostics, ...strayProviders(suite, file)];
  if (!needs.ok || mistakes.length > 0 || file.runs.length === 0)
    return { path, status: mistakes.length > 0 ? "error" : "pass", runs: [], diagnostics: mistakes, leftBehind: [] };

  const names = new FileNames(file, options);
  const preparer = new Preparer(suite, file, names, options, series);
  const slots = new Slots(runParallelism);
  const states = new Map<string, TestState>();
  const started = new Map<RunBlock, Promise<RunResult>>();
  const runs = new Map(file.runs.map((run) => [`run.${run.name}`, run]));

  const areMet = async (name: string) =>
    (await Promise.all((needs.value.get(name) ?? []).map(isUsable))).every(Boolean);
  async function isUsable(name: string): Promise<boolean> {
    const run = runs.get(name);
    if (run) return ["pass", "fail"].includes((await start(run)).status);
    return (await areMet(name)) && names.ofFile(name.slice("var.".length)) !== FAILED;
  }

  function start(run: RunBlock): Promise<RunResult> {
    const result =
      started.get(run) ??
      areMet(`run.${run.name}`).then((mayRun) => slots.run(() => timed(run, mayRun && !signal?.aborted)));
    started.set(run, result);
    return result;
  }

  async function timed(run: RunBlock, mayRun: boolean): Promise<RunResult> {
    const began = host.clock.now().getTime();
    if (mayRun) onTestEvent?.({ type: "run-start", path, name: run.name });
    const { product, ...verdict } = mayRun ? await perform(run) : SKIPPED;
    const result = { name: run.name, ...verdict, milliseconds: host.clock.now().getTime() - began };
    onTestEvent?.({ type: "run-end", path, run: result, product });
    return result;
  }

  async function perform(run: RunBlock): Promise<Verdict> {
    const diagnostics: Diagnostic[] = [];
    const prepared = await preparer.prepare(run, diagnostics);
    if (!prepared) return { status: hasErrors(diagnostics) ? "error" : "skip", diagnostics, expectedFailures: [] };
    const state =
      states.get(run.stateKey) ?? new TestState(options.keepState, () => ({ file: path, values: names.noted }));
    states.set(run.stateKey, state);
    const reach = reaches && new Reach();
    if (reach) reaches.push(reach);
    const verdict = await performRun(prepared, {
      state,
      names,
      reach,
      outputs: configOf(suite, run).root.module.outputs,
    });
    return { ...verdict, diagnostics: inStableOrder([...diagnostics, ...verdict.diagnostics]) };
  }

  // Whatever happens to one run, the others end first and their objects are destroyed.
  await Promise.allSettled([...file.runs.map(start), ...Array.from(needs.value.keys(), isUsable)]);
  onTestEvent?.({ type: "clean-up", path });
  const announce = (name: string) => onTestEvent?.({ type: "run-clean-up", path, name });
  const cleanUps = await cleanUpInReverse([...states.values()], file, announce).finally(() => preparer.close());

  const results = await Promise.all(file.runs.map(start));
  const diagnostics = inStableOrder([
    ...checkFile(suite, file),
    ...(await preparer.checkUnused()),
    ...names.diagnostics,
    ...cleanUps.flatMap((one) => one.diagnostics),
  ]);
  const leftBehind = cleanUps.flatMap((one) => one.leftBehind);
  const status = hasErrors(diagnostics) || leftBehind.length > 0 ? "error" : worstOf(results.map((run) => run.status));
  return { path, status, runs: results, diagnostics, leftBehind };
}

const SKIPPED: Verdict = { status: "skip", diagnostics: [], expectedFailures: [] };

/** A state may use what earlier runs made, so each goes by the place of the last run that applied to it. */
async function cleanUpInReverse(
  states: readonly TestState[],
  { runs }: TestFile,
  announce: (run: string) => void,
): Promise<CleanUp[]> {
  const placeOf = ({ appliedBy }: TestState) => Math.max(-1, ...appliedBy.map(({ run }) => runs.indexOf(run)));
  const done: CleanUp[] = [];
  for (const state of states.toSorted((a, b) => placeOf(b) - placeOf(a))) {
    const last = state.appliedBy.at(-1);
    if (last && objectsIn(state.current).length > 0) announce(last.run.name);
    done.push(await cleanUp(state, false));
  }
  return done;
}
