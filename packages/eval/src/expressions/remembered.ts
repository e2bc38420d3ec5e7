import type { OrFailed } from "@planwalk/diagnostics/internal";
import { callsIn, type Expression } from "@planwalk/hcl";
import type { Evaluated } from "../cells/instances.ts";
import type { Scope, Site } from "../scope/scope.ts";
import { evaluateAt } from "./evaluate.ts";

/** A template may call one of the others. */
const IMPURE = /^(core::)?(timestamp|uuid|bcrypt|templatefile|templatestring)$/;
const impurity = new WeakMap<Expression, boolean>();

/** Whether it may give another value each time, by itself. */
export function isImpure(expression: Expression): boolean {
  const answer = impurity.get(expression) ?? callsIn(expression).some(({ name }) => IMPURE.test(name));
  impurity.set(expression, answer);
  return answer;
}

/** Where a run keeps a value. */
export interface Keeping {
  readonly key: string;
  readonly isEphemeral?: boolean;
}

/** Evaluates once in a run: the value that a round was applied with is that of every later one. */
export async function evaluateOnce(site: Site, expression: Expression, keeping: Keeping): Promise<OrFailed<Evaluated>> {
  const memory = site.scope.kind === "instance" ? site.scope.memory : undefined;
  const value = memory?.recall(keeping.key);
  if (value) return { value, wait: site.wait };
  const evaluated = await evaluateAt(site, expression);
  if (evaluated && !evaluated.wait && evaluated.value.isWhollyKnown)
    memory?.keep(keeping.key, evaluated.value, keeping.isEphemeral);
  return evaluated;
}

/** The expression of a variable, local or output. Only an impure one needs keeping. `name` is its address within `scope`. */
export function evaluateNamed(
  site: Site,
  expression: Expression,
  { scope, name, isEphemeral }: { scope: Pick<Scope, "address">; name: string; isEphemeral?: boolean },
): Promise<OrFailed<Evaluated>> {
  if (!site.scope.memory || !isImpure(expression)) return evaluateAt(site, expression);
  return evaluateOnce(site, expression, { key: `${scope.address.text} ${name}`, isEphemeral });
}
