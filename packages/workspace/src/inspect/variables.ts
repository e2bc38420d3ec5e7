import { resolve } from "node:path";
import type { Variable } from "@planwalk/configs/internal";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { InputValues } from "@planwalk/engine/internal";
import type { GivenValue } from "@planwalk/eval/internal";
import { unknownValue } from "@planwalk/values";
import type { Operation } from "../operation.ts";
import { type Assignments, collectAssignments } from "../variables/sources.ts";
import { inputValues, valueFor } from "../variables/values.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { Confinement } from "./confinement.ts";
import type { InspectOptions } from "./options.ts";

export function assignmentsFor(workdir: Workdir, roots: readonly string[], options: InspectOptions): Assignments {
  const assignments = confinedAssignments(workdir, roots, options);
  const byName = new Map(assignments.byName);
  for (const [name, given] of byName) if (given.origin === "caller") byName.set(name, { ...given, mayBeUnknown: true });
  return { ...assignments, byName };
}

/** A file that the caller names may be anywhere. One that is merely found in the folder may not lead out of the roots. */
function confinedAssignments(workdir: Workdir, roots: readonly string[], options: InspectOptions): Assignments {
  if (options.files) return collectAssignments(workdir, options);
  const named = (options.variableArguments ?? []).flatMap((argument) =>
    argument.kind === "file" ? resolve(workdir.dir, argument.path) : [],
  );
  const refusals: Diagnostic[] = [];
  const folder = new Confinement([...roots, ...named]).folder(workdir.dir, (reason, path) =>
    refusals.push(error("Cannot read a variables file", `${path} is not read: ${reason}.`)),
  );
  const assignments = collectAssignments({ ...workdir, folder }, options);
  return refusals.length > 0 ? { ...assignments, unreadable: refusals } : assignments;
}

/** A value with a mistake is unknown, and does not take the others with it. */
export function usableValues(
  op: Operation,
  assignments: Assignments,
  variables: ReadonlyMap<string, Variable>,
): InputValues {
  const all = inputValues(assignments, variables);
  op.report(all.diagnostics);
  if (all.ok) return all.value;
  const values = new Map<string, GivenValue>();
  for (const [name, assignment] of assignments.byName) {
    const variable = variables.get(name);
    const one = variable && valueFor(assignment, variable);
    if (one) values.set(name, one.ok ? one.value : { value: unknownValue() });
  }
  return values;
}
