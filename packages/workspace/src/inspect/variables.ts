import { resolve } from "node:path";
import type { Variable } from "@planwalk/configs/internal";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import { unknownValue } from "@planwalk/values";
import type { Job } from "../job.ts";
import type { Site } from "../site/site.ts";
import { type Assignments, collectAssignments } from "../variables/sources.ts";
import { type InputValue, inputValues, valueFor } from "../variables/values.ts";
import { Confinement } from "./confinement.ts";
import type { InspectOptions } from "./options.ts";

export function assignmentsFor(site: Site, roots: readonly string[], options: InspectOptions): Assignments {
  const assignments = confinedAssignments(site, roots, options);
  const byName = new Map(assignments.byName);
  for (const [name, given] of byName) if (given.origin === "caller") byName.set(name, { ...given, mayBeUnknown: true });
  return { ...assignments, byName };
}

/** A file that the caller names may be anywhere. One that is merely found in the folder may not lead out of the roots. */
function confinedAssignments(site: Site, roots: readonly string[], options: InspectOptions): Assignments {
  if (options.files) return collectAssignments(site, options);
  const named = (options.variableArguments ?? []).flatMap((argument) =>
    argument.kind === "file" ? resolve(site.dir, argument.path) : [],
  );
  const refusals: Diagnostic[] = [];
  const folder = new Confinement([...roots, ...named]).folder(site.dir, (reason, path) =>
    refusals.push(error("Cannot read a variables file", `${path} is not read: ${reason}.`)),
  );
  const assignments = collectAssignments({ ...site, folder }, options);
  return refusals.length > 0 ? { ...assignments, unreadable: refusals } : assignments;
}

/** A value with a mistake is unknown, and does not take the others with it. */
export function usableValues(
  job: Job,
  assignments: Assignments,
  variables: ReadonlyMap<string, Variable>,
): ReadonlyMap<string, InputValue> {
  const all = inputValues(assignments, variables);
  job.report(all.diagnostics);
  if (all.ok) return all.value;
  const values = new Map<string, InputValue>();
  for (const [name, assignment] of assignments.byName) {
    const variable = variables.get(name);
    const one = variable && valueFor(assignment, variable);
    if (one) values.set(name, one.ok ? one.value : { value: unknownValue() });
  }
  return values;
}
