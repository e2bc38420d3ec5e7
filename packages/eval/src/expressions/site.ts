import type { Local, Resource, Variable } from "@planwalk/configs";
import type { Wait } from "@planwalk/deferring";
import type { Diagnostic } from "@planwalk/diagnostics";
import type { Expression, FunctionTable } from "@planwalk/hcl";
import type { Repetition } from "@planwalk/instances";
import type { Value } from "@planwalk/values";
import type { Instances } from "../instances.ts";
import type { ModuleInstance } from "../module-instance.ts";

/** The place where an expression is evaluated: a module instance, and perhaps one instance of a block in it. */
export interface Site {
  readonly module: ModuleInstance;
  readonly repetition: Repetition;
  /** The `for_each` that `each.value` comes from. */
  readonly forEach?: Expression | undefined;
  /** What everything here waits for, through the repetition and `depends_on` of the blocks around it. */
  readonly wait?: Wait | undefined;
  /** The declaration being evaluated. It may refer to itself only where `own` is given. */
  readonly owner?: Local | Resource | Variable;
  readonly own?: Instances;
  readonly self?: Value;
  /** The `check` block around it, whose data source is visible nowhere else. */
  readonly check?: string | undefined;
  /** Named in diagnostics. */
  readonly address?: string;
  /** A placeholder for a block that is known to have no instances. Its errors could never happen. */
  readonly isMoot?: boolean | undefined;
  /** In place of the walk's functions. */
  readonly functions?: FunctionTable;
}

/** Whether evaluation goes on after an error, with an unknown in place of what failed. */
export function recovers(site: Site): boolean {
  return site.module.walk.phase.recovery !== undefined;
}

/** Reports diagnostics, and tells whether they are free of errors. */
export function report(site: Site, diagnostics: readonly Diagnostic[]): boolean {
  if (diagnostics.length === 0) return true;
  let isClean = true;
  for (const diagnostic of diagnostics) {
    if (diagnostic.severity === "error") isClean = false;
    if (!site.isMoot) site.module.walk.report({ ...diagnostic, address: diagnostic.address ?? site.address });
  }
  return isClean;
}
