import type { Local } from "@planwalk/configs/internal";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { callsIn } from "@planwalk/hcl";
import type { Value } from "@planwalk/values";
import type { Evaluated } from "../cells/instances.ts";
import { reportIfDeprecatedItself } from "../expressions/deprecation.ts";
import { whenReady } from "../expressions/prerequisites.ts";
import { evaluateNamed } from "../expressions/remembered.ts";
import type { Uses } from "../scope/names.ts";
import type { Site } from "../scope/scope.ts";

/** A table that a module builds from constants is the same in every walk and every instance, and is built once. */
const constants = new WeakMap<Uses, Value>();
const constantLocals = new WeakSet<object>();

export async function evaluateLocal(site: Site, local: Local): Promise<OrFailed<Evaluated>> {
  const { scope } = site;
  const { name, expression } = local;
  const uses = scope.uses(expression);
  // An observer must hear which branches are taken.
  const constant = scope.observer ? undefined : constants.get(uses);
  if (constant) return (await whenReady(site, uses.needs)) && { value: constant, wait: site.wait };

  const evaluated = await evaluateNamed({ ...site, owner: local }, expression, { scope, name: `local.${name}` });
  if (!evaluated) return FAILED;
  const value = reportIfDeprecatedItself(site, evaluated.value, expression.range);
  if (value.isWhollyKnown && !scope.recovers && isConstant(site, local, uses)) {
    constants.set(uses, value);
    constantLocals.add(local);
  }
  return { value, wait: evaluated.wait };
}

/** The locals that it reads have been evaluated, and so judged, before it. */
function isConstant({ scope }: Site, { expression }: Local, { resolved }: Uses): boolean {
  return (
    resolved.every(({ referent }) => referent.kind === "named" && constantLocals.has(referent.named.declaration)) &&
    callsIn(expression).every(({ name }) => scope.functions.isPure?.(name))
  );
}
