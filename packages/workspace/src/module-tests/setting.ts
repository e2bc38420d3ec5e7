import { posix } from "node:path";
import { requiredProviders } from "@planwalk/configs/internal";
import type { Diagnostic } from "@planwalk/diagnostics/internal";
import type { EngineEvent } from "@planwalk/engine/internal";
import { keptWarm, type RunSuiteOptions, type Suite } from "@planwalk/module-tests/internal";
import type { ProviderFactories } from "@planwalk/providers/internal";
import { guardedListener, isStepEvent } from "../edge/callbacks.ts";
import { workspaceEvent } from "../edge/events.ts";
import { Operation } from "../operation.ts";
import { selectedWorkspace } from "../state/open.ts";
import { type Assignments, automaticFiles, collectAssignments } from "../variables/sources.ts";
import { inputValues, valueFor } from "../variables/values.ts";
import { engineHostOf } from "../workdir/host.ts";
import { type Needs, openProviders } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { testFolder } from "./discover.ts";
import { keepState } from "./kept-states.ts";
import { asOneConfig } from "./load.ts";
import type { CleanUpOptions } from "./options.ts";

/** Providers that stay open from one pass over a suite to the next, for as long as it needs the same ones. */
export class OpenProviders {
  #open: { readonly key: string; readonly owner: Operation; readonly factories: ProviderFactories } | undefined;

  async for(
    op: Operation,
    workdir: Workdir,
    needs: Needs & Required<Pick<Needs, "config">>,
  ): Promise<ProviderFactories> {
    const key = JSON.stringify(
      requiredProviders(needs.config).map(({ source, constraints }) => [source.text, constraints]),
    );
    if (this.#open?.key === key) return this.#open.factories;
    op.report(await this.close());
    const owner = new Operation();
    // They must outlast a cancel, since clean-up follows it.
    const lasting = { ...workdir, options: { ...workdir.options, signal: undefined } };
    const { factories } = await openProviders(owner, lasting, needs).finally(() => op.report(owner.diagnostics));
    this.#open = { key, owner, factories: keptWarm(factories) };
    return this.#open.factories;
  }

  async close(): Promise<readonly Diagnostic[]> {
    const owner = this.#open?.owner;
    this.#open = undefined;
    await owner?.end();
    return owner?.diagnostics ?? [];
  }
}

/** The variable files of the test folder come last, and serve only the test files there. */
function assignmentsFor(op: Operation, workdir: Workdir, options: CleanUpOptions): (path: string) => Assignments {
  const dir = testFolder(op, options);
  const paths = dir === "." ? [] : automaticFiles(workdir.folder, dir);
  const variableArguments = [
    ...(options.variableArguments ?? []),
    ...paths.map((path) => ({ kind: "file", path }) as const),
  ];
  const [inRoot, inFolder] = [
    collectAssignments(workdir, options),
    collectAssignments(workdir, { ...options, variableArguments }),
  ];
  return (path) => (posix.dirname(path) === dir ? inFolder : inRoot);
}

/** The world as a suite is to see it. */
export async function settingOf(
  op: Operation,
  workdir: Workdir,
  suite: Suite,
  providers: OpenProviders,
  options: CleanUpOptions,
): Promise<RunSuiteOptions> {
  const config = asOneConfig(suite);
  const assignmentsAt = assignmentsFor(op, workdir, options);
  const all = assignmentsAt(posix.join(testFolder(op, options), "any"));
  const declared = new Map([...suite.files.flatMap((file) => [...file.declared]), ...config.root.module.variables]);
  op.take(inputValues({ ...all, byName: new Map() }, declared));

  // Only for keeping secrets out of providers' logs. A run that reads a bad value reports it.
  const variables = new Map(
    [...config.root.module.variables].flatMap(([name, variable]) => {
      const assignment = all.byName.get(name);
      const given = assignment && valueFor(assignment, variable);
      return given?.ok ? [[name, given.value] as const] : [];
    }),
  );
  const factories = await providers.for(op, workdir, { config, variables });
  const listener = guardedListener(op, "onEvent", options.onEvent, isStepEvent);
  return {
    host: await engineHostOf(workdir, config, factories, selectedWorkspace(op, workdir)),
    parallelism: options.parallelism,
    signal: options.signal,
    onEvent: listener && ((event: EngineEvent) => listener(workspaceEvent(event))),
    keepState: workdir.options.files && !workdir.options.dir ? undefined : () => keepState(workdir),
    outside(path, variable) {
      const assignment = assignmentsAt(path).byName.get(variable.name);
      return assignment && valueFor(assignment, variable);
    },
  };
}
