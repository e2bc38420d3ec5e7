import type { Variable } from "@planwalk/configs/internal";
import { compareStrings } from "@planwalk/values/internal";
import type { OperationOptions } from "../options.ts";
import { isSecret } from "./masking.ts";
import type { Assignments } from "./sources.ts";

/** Asks for each required variable that has no value, by name, until one gets no answer. An answer reads as `-var`. */
export async function withAnswers(
  assignments: Assignments,
  variables: ReadonlyMap<string, Variable>,
  { askVariable }: OperationOptions,
): Promise<Assignments> {
  // A file that could not be read may be the one with the values.
  const isDamaged = assignments.unreadable.length > 0 || assignments.files.some((file) => file.diagnostics.length > 0);
  if (!askVariable || isDamaged) return assignments;
  const byName = new Map(assignments.byName);
  const missing = [...variables.values()].filter((variable) => !variable.default && !byName.has(variable.name));
  for (const variable of missing.sort((a, b) => compareStrings(a.name, b.name))) {
    const { name, description } = variable;
    const text = await askVariable({ name, description, isSecret: isSecret(variable) });
    if (text === undefined) break;
    byName.set(name, { name, origin: "flag", text });
  }
  return { ...assignments, byName };
}
