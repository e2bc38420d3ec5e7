import { type FSWatcher, watch } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { digestOf } from "@planwalk/backends/internal";
import type { Diagnostic } from "@planwalk/diagnostics/internal";
import {
  configOf,
  type RunSuiteOptions,
  runSuite,
  type Suite,
  type SuiteResult,
  type TestFile,
} from "@planwalk/module-tests/internal";
import { guardedListener } from "../edge/callbacks.ts";
import { type Operation, runOperation } from "../operation.ts";
import { automaticFiles } from "../variables/sources.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { testFolder } from "./discover.ts";
import { noticesOfLeftStates } from "./kept-states.ts";
import { asOneConfig } from "./load.ts";
import type { WatchOptions } from "./options.ts";
import { OpenProviders } from "./setting.ts";
import { openSuite, testResultOf } from "./test.ts";

/** An editor saves a file in several steps. */
const SETTLING_MILLISECONDS = 80;

/** Hears of changes in a growing set of folders. */
class Changes {
  readonly #watchers = new Map<string, FSWatcher>();
  #hasChanged = false;
  #wake = () => {};

  constructor(readonly workdir: Workdir) {}

  /** Each is watched anew, since it may have been replaced. */
  watch(dirs: readonly string[]): void {
    for (const dir of new Set(dirs.map((one) => resolve(this.workdir.dir, one)))) {
      if (this.workdir.folder.fileKind(dir) !== "directory") continue;
      const old = this.#watchers.get(dir);
      this.#watchers.set(dir, watch(dir, this.#heard).on("error", this.#heard));
      old?.close();
    }
  }

  readonly #heard = (): void => {
    this.#hasChanged = true;
    this.#wake();
  };

  async next(signal: AbortSignal | undefined): Promise<void> {
    signal?.addEventListener("abort", this.#heard);
    if (!this.#hasChanged && !signal?.aborted) await new Promise<void>((wake) => (this.#wake = wake));
    signal?.removeEventListener("abort", this.#heard);
    await sleep(SETTLING_MILLISECONDS);
    this.#hasChanged = false;
  }

  async close(): Promise<readonly Diagnostic[]> {
    for (const watcher of this.#watchers.values()) watcher.close();
    return [];
  }
}

/** What the result of each test file has depended on. */
class Inputs {
  /** The paths that functions have read, by test file. */
  readonly #read = new Map<string, Set<string>>();
  readonly #digests = new Map<string, string>();

  constructor(
    readonly workdir: Workdir,
    readonly variableFiles: () => readonly string[],
  ) {}

  get folders(): string[] {
    const paths = [...this.variableFiles(), ...[...this.#read.values()].flatMap((one) => [...one])];
    return paths.flatMap((path) => [path, dirname(path)]);
  }

  /** Runs the files whose inputs have changed. Nothing if there are none. */
  async runAffected(suite: Suite, setting: RunSuiteOptions) {
    const chosen = suite.files.filter(({ source }) => setting.filter?.includes(source.name) ?? true);
    const variables = this.#contents(this.variableFiles());
    const inputsOf = (file: TestFile) => this.#digest(suite, file, variables);
    const affected = chosen.filter((file) => this.#digests.get(file.source.name) !== inputsOf(file));
    if (affected.length === 0 && this.#digests.size > 0) return undefined;

    let read = new Set<string>();
    const noting =
      <T>(call: (path: string) => T) =>
      (path: string) => {
        read.add(path);
        return call(path);
      };
    const files = setting.host.functionHost;
    const functionHost = {
      ...files,
      readFile: noting(files.readFile),
      fileKind: noting(files.fileKind),
      listDirectory: noting(files.listDirectory),
    };
    const result = await runSuite(suite, {
      ...setting,
      host: { ...setting.host, functionHost },
      // Coverage of some of the files would understate that of the suite.
      filter: (setting.covers ? chosen : affected).map(({ source }) => source.name),
      onTestEvent: (event) => {
        if (event.type === "file-start") read = new Set();
        if (event.type === "file-start") this.#read.set(event.path, read);
        setting.onTestEvent?.(event);
      },
    });
    // Taken afterwards, so that a test which writes a file and reads it does not start itself again.
    for (const file of chosen)
      if (result.files.some(({ path }) => path === file.source.name))
        this.#digests.set(file.source.name, inputsOf(file));
    return result;
  }

  forget(): void {
    this.#digests.clear();
  }

  #contents(paths: Iterable<string>): string[] {
    const { folder } = this.workdir;
    return Array.from(paths, (path) => {
      const bytes = folder.fileKind(path) === "file" ? folder.readFile(path) : undefined;
      return `${path} ${bytes ? digestOf(bytes) : folder.listDirectory(path).join()}`;
    });
  }

  #digest(suite: Suite, file: TestFile, variables: readonly string[]): string {
    const modules = [...new Set(file.runs.map((run) => configOf(suite, run)))].flatMap((config) => config.modules);
    const sources = [file.source, ...mockFilesOf(file), ...modules.flatMap(({ files }) => files)];
    const all = [
      sources.map(({ name, text }) => [name, text]),
      variables,
      this.#contents(this.#read.get(file.source.name) ?? []),
    ];
    return digestOf(JSON.stringify(all));
  }
}

const mockFilesOf = ({ providers }: TestFile) => [...providers.values()].flatMap(({ mock }) => mock?.files ?? []);

function hasLostProvider({ files }: SuiteResult): boolean {
  const diagnostics = files.flatMap((file) => [file, ...file.runs]).flatMap((one) => one.diagnostics);
  return diagnostics.some(({ summary }) => ["The provider crashed", "Cannot start the provider"].includes(summary));
}

/** Runs the tests, and then those that each change affects, until the signal aborts. */
export async function watchTests(op: Operation, workdir: Workdir, options: WatchOptions): Promise<void> {
  if (workdir.options.files) op.fail("Nothing to watch", "A workspace opened with `files` has no folder.");
  const { signal, variableArguments = [] } = options;
  const onResult = guardedListener(op, "onResult", options.onResult);
  const dirs = [".", testFolder(op, options)];
  const named = variableArguments.flatMap((argument) => (argument.kind === "file" ? argument.path : []));
  const inputs = new Inputs(workdir, () => [...named, ...dirs.flatMap((dir) => automaticFiles(workdir.folder, dir))]);
  const [providers, changes] = [new OpenProviders(), new Changes(workdir)];
  op.atEnd(() => providers.close());
  op.atEnd(() => changes.close());

  for (let notices = await noticesOfLeftStates(workdir); !signal?.aborted; notices = []) {
    changes.watch(dirs);
    const { finished, diagnostics } = await runOperation(async (pass) => {
      pass.report(notices);
      const { suite, setting } = await openSuite(pass, workdir, providers, options);
      const mocks = suite.files.flatMap(mockFilesOf).map(({ name }) => dirname(name));
      changes.watch([...mocks, ...asOneConfig(suite).modules.map(({ dir }) => dir)]);
      return inputs.runAffected(suite, setting);
    });
    const result = finished?.value;
    if (!finished) inputs.forget();
    if (!finished) changes.watch(diagnostics.flatMap(({ range }) => (range ? dirname(range.file.name) : [])));
    changes.watch(inputs.folders);
    if (result && hasLostProvider(result)) op.report(await providers.close());
    if (result || !finished) onResult?.(testResultOf({ finished: result && { value: result }, diagnostics }));
    await changes.next(signal);
  }
}
