import { callsIn, type Expression, type FunctionTable } from "@planwalk/hcl";
import type { Value } from "@planwalk/values";
import type { Uses } from "../static/static-module.ts";
import type { Site } from "./site.ts";

// An expression that reads only constants, through pure functions, is the same in every phase and every instance of its
// module. So what validating has worked out, planning does not work out again.

/** Null for one that has been found not to be constant. `Uses` are made once for each expression in each module. */
const constants = new WeakMap<Uses, Value | null>();

export function constantOf(uses: Uses): Value | undefined {
  return constants.get(uses) ?? undefined;
}

/** The locals that it reads have been evaluated, and so judged, before it. */
export function noteIfConstant(site: Site, expression: Expression, functions: FunctionTable, value: Value): void {
  const module = site.module.static;
  const uses = module.uses(expression);
  if (constants.has(uses)) return;
  const readsOnlyConstants = uses.resolved.every(
    ({ referent }) =>
      referent.kind === "named" &&
      referent.named.kind === "local" &&
      constantOf(module.uses(referent.named.declaration.expression)),
  );
  const isConstant =
    readsOnlyConstants && value.isWhollyKnown && callsIn(expression).every(({ name }) => functions.isPure?.(name));
  constants.set(uses, isConstant ? value : null);
}
