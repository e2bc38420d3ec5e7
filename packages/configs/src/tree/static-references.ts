import { type Diagnostic, error } from "@planwalk/diagnostics/internal";
import { type Expression, referencesIn } from "@planwalk/hcl/internal";
import { firstAttribute } from "../blocks/references.ts";
import type { Module } from "../model/module.ts";

/** What can be read before anything is planned, besides variables and locals. */
export const STATIC_ROOTS = ["path", "terraform", "tofu"];

/** Whether an error is about a variable or a local, and points there. What needs that value then gets one too. */
export const isAboutAnInput = ({ code = "" }: Diagnostic): boolean =>
  ["variable-needs-a-value", "value-is-not-constant", "cycle"].includes(code);

/** For an expression that is needed early: an error at each place where a local that it uses reads something else. */
export function straysInLocals({ locals }: Pick<Module, "locals">, expression: Expression): Diagnostic[] {
  const detail = "This local is needed before anything is planned, so it can use only variables and other such locals.";
  const diagnostics: Diagnostic[] = [];
  const reached = new Set([expression]);
  for (const one of reached) {
    for (const reference of referencesIn(one)) {
      const local = reference.root === "local" && locals.get(firstAttribute(reference) ?? "");
      if (local) reached.add(local.expression);
      else if (one !== expression && !["var", "local", ...STATIC_ROOTS].includes(reference.root))
        diagnostics.push(error("Value is not constant", detail, reference.range));
    }
  }
  return diagnostics;
}
