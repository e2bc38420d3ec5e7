import type { Local } from "@planwalk/configs";
import { evaluateAt } from "../expressions/evaluate.ts";
import type { Evaluated } from "../instances.ts";
import type { ModuleInstance } from "../module-instance.ts";
import { reportIfDeprecatedItself } from "./deprecation.ts";

export async function evaluateLocal(module: ModuleInstance, local: Local): Promise<Evaluated | undefined> {
  const evaluated = await evaluateAt({ ...module.site, owner: local }, local.expression);
  if (!evaluated) return undefined;
  return {
    value: reportIfDeprecatedItself(module.site, evaluated.value, local.expression.range),
    wait: evaluated.wait,
  };
}
