import { error, hasErrors } from "@planwalk/diagnostics/internal";
import type { State } from "@planwalk/states/internal";
import type { Suite } from "../files/suite.ts";
import { type CleanUp, cleanUp, objectsIn } from "./clean-up.ts";
import { FileNames } from "./names.ts";
import type { CleanUpNote, RunSuiteOptions, StateKeeping } from "./options.ts";
import { needsIn } from "./order.ts";
import { Preparer } from "./prepare.ts";
import { TestState } from "./test-state.ts";

/** A state that an earlier process has left. */
export interface LeftState {
  readonly note: CleanUpNote;
  readonly state: State;
  readonly keeping: StateKeeping;
}

/** Destroys it as its own file would have, with the values that were noted. */
export async function cleanUpLeftState(
  suite: Suite,
  { note, state: stored, keeping }: LeftState,
  options: RunSuiteOptions,
): Promise<CleanUp> {
  const state = new TestState(undefined, () => note, keeping);
  state.current = stored;
  const file = suite.files.find(({ source }) => source.name === note.file);
  const runs = note.runs.flatMap((name) => file?.runs.find((run) => run.name === name) ?? []);
  if (!state.holdsRealObjects) return cleanUp(state, true);
  if (!file || runs.at(-1)?.name !== note.runs.at(-1)) {
    const detail = `Run "${note.runs.at(-1)}" of ${note.file} made these objects, and is needed to destroy them. Put it back.`;
    return { diagnostics: [error("The run is gone", detail), ...(await state.close())], leftBehind: objectsIn(stored) };
  }

  const needs = needsIn(suite, file);
  const names = new FileNames(file, options, note.values);
  const preparer = new Preparer(suite, file, names, options);
  const diagnostics = [...needs.diagnostics];
  try {
    for (const run of needs.ok ? runs : []) {
      const prepared = await preparer.prepare(run, diagnostics);
      if (prepared) state.appliedBy.push(prepared);
    }
    diagnostics.push(...names.diagnostics);
    // Another run, or this one without some of its values, might look for the objects in the wrong place.
    if (hasErrors(diagnostics) || state.appliedBy.length < runs.length) state.appliedBy.length = 0;
    const done = await cleanUp(state, true);
    return {
      ...done,
      diagnostics: [...diagnostics.filter(({ severity }) => severity === "error"), ...done.diagnostics],
    };
  } finally {
    await preparer.close();
  }
}
